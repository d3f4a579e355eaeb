// Empty is the least Bubble Tea program, at our frame limit, against which the first frame is timed.
package main

import tea "charm.land/bubbletea/v2"

type empty struct{}

func (empty) Init() tea.Cmd                         { return nil }
func (e empty) Update(tea.Msg) (tea.Model, tea.Cmd) { return e, nil }
func (empty) View() tea.View                        { return tea.View{Content: "Descent", AltScreen: true} }

func main() { _, _ = tea.NewProgram(empty{}, tea.WithFPS(120)).Run() }
