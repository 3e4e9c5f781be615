package main

func Example() {
	main()
	// Output:
	// 1 polA 0.85
	// 2 polB 0.78
	// 3 polC 0.64
	// ran without go, complexes, expression
}
