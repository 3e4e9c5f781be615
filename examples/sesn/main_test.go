package main

func Example() {
	main()
	// Output:
	// synthetic organism: SYN0001 is active with probabilities [0.99 0.99 0 0 0 0 0 0 0 0 0.99 0.99]
	// 12 sub-networks; the first has 1982 of 10000 edges
	// highest score_initial: SYN0765, 0.947
	// 500 proteins selected, with 3 of the 12 seeds
	// 1 SYN0144
	// 2 SYN0093
	// 3 SYN1417
}
