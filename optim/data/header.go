package data

import (
	"bytes"
	"encoding/csv"
	"errors"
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
