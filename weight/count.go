package weight

// A counter holds how many neighbors one protein shares with each other.
type counter struct {
	shared []int32
	near   []int32 // The proteins for which that is not 0.
}

// count returns the counter of protein i, which must be released.
//
// Its loops write to near first and decide after, which spares a branch that is
// hard to predict.
func (w *PP) count(i int) *counter {
	c := w.counters.Get().(*counter)
	shared, near, found, steps := c.shared, c.near[:cap(c.near)], 0, 0
	for _, v := range w.adjacency.Row(i) {
		steps += int(w.degree[v])
	}
	if steps < len(shared)/2 {
		for _, v := range w.adjacency.Row(i) {
			for _, j := range w.adjacency.Row(int(v)) {
				near[found] = j
				before := shared[j]
				if shared[j] = before + 1; before == 0 {
					found++
				}
			}
		}
		c.near = near[:found]
		return c
	}
	// Around a hub it is quicker to only count, and then look through all proteins.
	for _, v := range w.adjacency.Row(i) {
		for _, j := range w.adjacency.Row(int(v)) {
			shared[j]++
		}
	}
	for j, count := range shared {
		if near[found] = int32(j); count != 0 {
			found++
		}
	}
	c.near = near[:found]
	return c
}

func (w *PP) release(c *counter) {
	if shared := c.shared; len(c.near) > len(shared)/16 {
		clear(shared)
	} else {
		for _, j := range c.near {
			shared[j] = 0
		}
	}
	w.counters.Put(c)
}
