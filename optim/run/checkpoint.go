package run

// checkpoint is all that a run needs to go on from a tick.
type checkpoint struct {
	position
	vectors [][]float64
}

// vectors lists the run's state: the weights first, then the rule's terms in order.
func (r *Run) vectors() [][]float64 {
	vectors := [][]float64{r.W}
	for _, term := range r.state.Terms {
		vectors = append(vectors, term.Values)
	}
	vectors = append(vectors, r.G, r.previous, r.kept)
	if r.net != nil {
		vectors = append(vectors, r.net.Statistics())
	}
	return vectors
}

// save reuses the memory of an old checkpoint, if given one.
func (r *Run) save(c *checkpoint) *checkpoint {
	live := r.vectors()
	if c == nil {
		c = &checkpoint{vectors: make([][]float64, len(live))}
	}
	c.position = r.position
	for i, vector := range live {
		c.vectors[i] = append(c.vectors[i][:0], vector...)
	}
	return c
}

func (r *Run) restore(c *checkpoint) {
	r.position = c.position
	for i, vector := range r.vectors() {
		copy(vector, c.vectors[i])
	}
}

func (r *Run) stateSize() (numbers int) {
	for _, vector := range r.vectors() {
		numbers += len(vector)
	}
	return numbers
}
