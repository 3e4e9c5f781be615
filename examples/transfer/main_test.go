package main

import (
	"context"
	"log"
)

func Example() {
	if err := run(context.Background(), nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [ran without expression trained on "synthetic"]
	//  1 SYN151 0.93, most from orthologs (+0.26); nothing known of [domains]
	//  2 SYN317 0.91, most from network (+0.27); nothing known of []
	//  3 SYN316 0.89, most from orthologs (+0.26); nothing known of []
	//  4 SYN237 0.88, most from orthologs (+0.25); nothing known of [domains locations]
	//  5 SYN769 0.88, most from network (+0.24); nothing known of [domains]
	//  6 SYN353 0.87, most from network (+0.26); nothing known of [domains]
	//  7 SYN717 0.87, most from orthologs (+0.25); nothing known of []
	//  8 SYN325 0.85, most from network (+0.28); nothing known of []
	//  9 SYN685 0.85, most from orthologs (+0.23); nothing known of []
	// 10 SYN245 0.85, most from orthologs (+0.29); nothing known of []
}
