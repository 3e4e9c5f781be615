package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A console is the two output streams. Messages and progress share the second.
type console struct {
	stdout, stderr io.Writer
	quiet          bool

	live    bool // Standard error is a terminal.
	showing bool // It has a progress bar on its last line.
	last    time.Time
}

func newConsole(stdout, stderr io.Writer) *console {
	return &console{stdout: stdout, stderr: stderr, live: isTerminal(stderr), last: time.Now()}
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// logf prints a line to standard error.
func (c *console) logf(format string, args ...any) {
	if !c.quiet {
		c.clearProgress()
		printf(c.stderr, format, args...)
	}
}

// progress draws a bar on a terminal, and gives a log a line now and then.
func (c *console) progress(step string, done, total int) {
	const barWidth = 30
	pause := 2 * time.Second
	if c.live {
		pause = 100 * time.Millisecond
	}
	if c.quiet || time.Since(c.last) < pause {
		return
	}
	c.last = time.Now()
	share := float64(done) / float64(total)
	if !c.live {
		c.logf("%s: %.0f%%", step, 100*share)
		return
	}
	fmt.Fprintf(c.stderr, "\r[%-*s] %3.0f%% %-36.36s", barWidth, strings.Repeat("=", int(barWidth*share)), 100*share, step)
	c.showing = true
}

func (c *console) clearProgress() {
	if c.showing {
		fmt.Fprintf(c.stderr, "\r%75s\r", "")
		c.showing = false
	}
}
