package data

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// topRows is how many rows are searched for the header.
const topRows = 100

// labelNames are the columns that serve as the label when none is chosen.
var labelNames = []string{"label", "target", "class", "y"}

func newCSV(r io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// withoutPadding drops the empty cells that spreadsheets leave at the end of a row.
func withoutPadding(cells []string) []string {
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// topRow is a row of two or more cells near the start of the file.
type topRow struct {
	line    int
	cells   []string
	numbers int
}

// splitTop finds the separator: the one that cuts the start of the file into the most numbers.
// The comma loses ties, because it also cuts 1,5;2,5 into two numbers.
func splitTop(start []byte) (separator rune, rows []topRow) {
	best := 0
	for _, candidate := range "\t;|," {
		if !bytes.ContainsRune(start, candidate) {
			continue
		}
		reader := newCSV(bytes.NewReader(start), candidate)
		var found []topRow
		score := 0
		for len(found) < topRows {
			cells, err := reader.Read()
			if err != nil {
				break
			}
			row := topRow{cells: withoutPadding(cells)}
			if len(row.cells) < 2 {
				continue
			}
			row.line, _ = reader.FieldPos(0)
			for _, cell := range row.cells {
				if isNumber(cell) {
					row.numbers++
				}
			}
			found = append(found, row)
			score += row.numbers*topRows + 1
		}
		if score > best {
			best, separator, rows = score, candidate, found
		}
	}
	return separator, rows
}

// findHeader tells the header from titles above it and examples below it.
func findHeader(rows []topRow, label string) (topRow, error) {
	if len(rows) == 0 {
		return topRow{}, errors.New("found no table; it needs a header row and two or more columns, separated by commas, semicolons or tabs")
	}
	names := labelNames
	if label != "" {
		names = []string{fold(label)}
	}
	var header topRow
	var best []int
	widest := 0
	for i, row := range rows {
		labelAt := slices.IndexFunc(row.cells, func(cell string) bool { return slices.Contains(names, fold(cell)) })
		widestYet := len(row.cells) > widest
		widest = max(widest, len(row.cells))
		if row.numbers > 0 && (labelAt < 0 || !widestYet || recurs(rows[i:], labelAt)) {
			continue // an example, not a header with numbers for names
		}
		next := rows[min(i+1, len(rows)-1)]
		rank := []int{oneIf(len(row.cells) >= len(next.cells)), oneIf(labelAt >= 0), oneIf(next.numbers > 0), len(row.cells)}
		if slices.Compare(rank, best) > 0 {
			header, best = row, rank
		}
	}
	if best == nil {
		return topRow{}, errors.New("found no header row; add a first row that names each column")
	}
	return header, nil
}

// recurs reports whether a cell of the first row comes again below, as a class does and a column's name does not.
func recurs(rows []topRow, column int) bool {
	return slices.ContainsFunc(rows[1:], func(row topRow) bool {
		return column < len(row.cells) && row.cells[column] == rows[0].cells[column]
	})
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// layout says what each column of a table is for.
type layout struct {
	names    []string // of every column; empty where the header is
	label    int
	weight   int // −1 for none
	features []int
}

func newLayout(header []string, c Columns) (layout, error) {
	if len(header) > MaxColumns {
		return layout{}, fmt.Errorf("the table has %d columns; the limit is %d", len(header), MaxColumns)
	}
	l := layout{weight: -1}
	for _, name := range header {
		l.names = append(l.names, printable(name))
	}
	var err error
	if c.Label == "" {
		l.label, err = l.usualLabel()
	} else {
		l.label, err = l.find(c.Label)
	}
	if err == nil && c.Weight != "" {
		l.weight, err = l.find(c.Weight)
	}
	if err != nil {
		return layout{}, err
	}
	if l.weight == l.label {
		return layout{}, fmt.Errorf("column %s cannot be both the label and the weight", quote(l.names[l.label]))
	}
	for j, name := range l.names {
		if name != "" && j != l.label && j != l.weight {
			l.features = append(l.features, j)
		}
	}
	if len(l.features) == 0 {
		return layout{}, errors.New("the table has no feature column besides the label")
	}
	return l, nil
}

func (l layout) matching(names ...string) (columns []int) {
	for j, name := range l.names {
		if name != "" && slices.Contains(names, fold(name)) {
			columns = append(columns, j)
		}
	}
	return columns
}

func (l layout) find(name string) (int, error) {
	columns := l.matching(fold(name))
	if len(columns) > 1 { // x and X may be two columns; the exact spelling then decides
		exact := slices.DeleteFunc(slices.Clone(columns), func(j int) bool { return l.names[j] != printable(name) })
		if len(exact) != 1 {
			return 0, fmt.Errorf("columns %d and %d are both named %s; rename one", columns[0]+1, columns[1]+1, quote(name))
		}
		columns = exact
	}
	if len(columns) == 0 {
		return 0, fmt.Errorf("no column is named %s; the columns are %s", quote(name), l.list())
	}
	return columns[0], nil
}

func (l layout) usualLabel() (int, error) {
	last := len(labelNames) - 1
	columns := l.matching(labelNames[:last]...)
	if len(columns) == 0 { // y comes last, because it is often a coordinate beside the real label
		columns = l.matching(labelNames[last])
	}
	if len(columns) != 1 {
		return 0, fmt.Errorf("choose the column to predict with --label; the columns are %s", l.list())
	}
	return columns[0], nil
}

// list names the columns, leaving out the middle of a wide table.
func (l layout) list() string {
	const head, tail = 12, 4
	var names []string
	for _, name := range l.names {
		if name != "" {
			names = append(names, quote(name))
		}
	}
	if len(names) > head+tail {
		names = slices.Replace(names, head, len(names)-tail, "…")
	}
	return strings.Join(names, ", ")
}
