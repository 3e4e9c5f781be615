package main

func Example() {
	main()
	// Output:
	// synthetic organism: SYN1964 ranks first, with 0.7772
	// with SYN0180: GKS 0.1827, LGKS 0.0009, W_PP 0.0004
	// network: 2000 proteins and 400 domains
	// initial score: 0.9899
	// target set: 200 domains, from SYNFAM0001
	// mass of the walks: intact 1.0000, target 0.1289
	// final score: 0.7772
}
