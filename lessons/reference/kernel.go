package reference

import (
	"fmt"
	"strings"

	"descent/optim"
	"descent/optim/loss"
)

func placeOf(method *optim.Method) string { return "{optimizer " + method.Name + "}" }

// fillings gives the Markdown for each line in braces.
func fillings() map[string]string {
	var schedules []string
	for _, curve := range optim.Curves() {
		schedules = append(schedules, fmt.Sprintf("**%s.** %s\n\n%s", curve.Title, curve.About, formulaBlock(curve.Declaration)))
	}
	losses := []string{"| Loss | Formula | Labels |", "|---|---|---|"}
	labels := map[loss.Labels]string{loss.Real: "any number", loss.Signs: "−1 or 1", loss.Bits: "0 or 1"}
	for _, name := range loss.Names() {
		l, _ := loss.Named(name, 0.5)
		losses = append(losses, fmt.Sprintf("| %s | `%s` | %s |", name, strings.ReplaceAll(l.Formula, "|", `\|`), labels[l.Labels]))
	}
	fill := map[string]string{"{schedules}": strings.Join(schedules, "\n\n"), "{losses}": strings.Join(losses, "\n")}
	for _, method := range optim.Methods() {
		fill[placeOf(method)] = describeMethod(method)
	}
	return fill
}

func formulaBlock(d optim.Declaration) string {
	return "```\n" + strings.Join(d.PlainFormula(), "\n") + "\n```"
}

func describeMethod(method *optim.Method) string {
	blocks := []string{method.About + " (From " + method.Source + ".)", formulaBlock(method.Declaration)}
	var knobs []string
	for _, knob := range method.Knobs {
		if knob.Scale != optim.Switch {
			knobs = append(knobs, fmt.Sprintf("- `%s = %s` by default: %s.", knob.Symbol, DefaultOf(knob), knob.Help))
		}
	}
	if knobs != nil {
		blocks = append(blocks, strings.Join(knobs, "\n"))
	}
	return strings.Join(blocks, "\n\n")
}

// DefaultOf writes a knob's default, or how the problem decides it.
func DefaultOf(knob optim.Knob) string {
	if knob.Derive != nil {
		return knob.Derived
	}
	return knob.Format(knob.Default)
}
