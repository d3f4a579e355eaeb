package mark

import "slices"

// absent is the place of a term that the answer does not have.
const absent = -1

// align gives each term one of its places among the tokens from..to. As many
// as possible keep their order, and each of the others takes the first place left.
func align(places [][]bool, from, to int) []int {
	width := to - from + 1
	longest := make([]int, (len(places)+1)*width)
	for i := len(places) - 1; i >= 0; i-- {
		for j := width - 2; j >= 0; j-- {
			cell := i*width + j
			longest[cell] = max(longest[cell+width], longest[cell+1])
			if places[i][from+j] {
				longest[cell] = longest[cell+width+1] + 1
			}
		}
	}
	at := slices.Repeat([]int{absent}, len(places))
	taken := make([]bool, width)
	for i, j := 0, 0; i < len(places) && j < width-1; {
		switch cell := i*width + j; {
		case places[i][from+j]:
			at[i], taken[j] = from+j, true
			i, j = i+1, j+1
		case longest[cell+width] >= longest[cell+1]:
			i++
		default:
			j++
		}
	}
	for i := range at {
		for j := 0; at[i] == absent && j < width-1; j++ {
			if places[i][from+j] && !taken[j] {
				at[i], taken[j] = from+j, true
			}
		}
	}
	return at
}

// isSwapped reports whether two terms have changed sides around a third, as in
// "the student trains the teacher". The passive voice does so and keeps the meaning.
func isSwapped(r *reading, at []int) bool {
	for i, middle := range at {
		if middle == absent || middle+1 < len(r.tokens) && r.tokens[middle+1].stem == "by" {
			continue
		}
		if slices.ContainsFunc(at[:i], func(place int) bool { return place > middle }) &&
			slices.ContainsFunc(at[i+1:], func(place int) bool { return place != absent && place < middle }) {
			return true
		}
	}
	return false
}

// isReplaced reports whether another word stands just where an absent term
// should. It could be a synonym, but also the opposite.
func isReplaced(r *reading, places [][]bool, at []int, i int) bool {
	stranger := func(neighbour, step int) bool {
		for neighbour >= 0 && neighbour < len(at) && at[neighbour] == absent {
			neighbour -= step
		}
		if neighbour < 0 || neighbour >= len(at) {
			return true
		}
		place := at[neighbour] + step
		for place >= 0 && place < len(r.tokens) && r.tokens[place].role&glue != 0 {
			place += step
		}
		return place >= 0 && place < len(r.tokens) && r.tokens[place].sentence == r.tokens[at[neighbour]].sentence &&
			!slices.ContainsFunc(places, func(fits []bool) bool { return fits[place] })
	}
	return stranger(i-1, 1) && stranger(i+1, -1)
}
