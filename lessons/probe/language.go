package probe

import (
	"errors"
	"fmt"
	"math"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"

	"descent/optim/run"
)

// measureCalls turns momentum.w2, momentum.v[2] and adam["m̂"] into calls,
// so that only the measures in use are recorded.
type measureCalls struct{}

func (measureCalls) Visit(node *ast.Node) {
	member, ok := (*node).(*ast.MemberNode)
	if !ok {
		return
	}
	switch property := member.Property.(type) {
	case *ast.StringNode:
		ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: "measure"}, Arguments: []ast.Node{member.Node, property}})
	case *ast.IntegerNode:
		if inner, ok := member.Node.(*ast.CallNode); ok && inner.Callee.String() == "measure" && len(inner.Arguments) == 2 {
			inner.Arguments[1] = &ast.BinaryNode{Operator: "+", Left: inner.Arguments[1], Right: &ast.StringNode{Value: "[" + property.String() + "]"}}
			ast.Patch(node, inner)
		}
	}
}

// language declares the functions. expr hands them untyped arguments; call gives each its type.
func (e *evaluation) language() []expr.Option {
	options := []expr.Option{expr.Patch(measureCalls{})}
	define := func(name string, body func(c *call) (any, error)) {
		options = append(options, expr.DisableBuiltin(name), expr.Function(name, func(args ...any) (any, error) {
			c := &call{args: args}
			result, err := body(c)
			if err = c.fault(err); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			return result, nil
		}))
	}
	for name, summary := range summaries() {
		define(name, func(c *call) (any, error) { return summary(c.seriesOrNumbers()), nil })
	}
	for name, search := range searches() {
		define(name, func(c *call) (any, error) { return search(c.series(), c.number()), nil })
	}
	for name, f := range map[string]func(float64) float64{"sqrt": math.Sqrt, "exp": math.Exp, "ln": math.Log, "log10": math.Log10} {
		define(name, func(c *call) (any, error) { return f(c.number()), nil })
	}
	define("at", func(c *call) (any, error) { return c.series().at(c.number()) })
	define("span", func(c *call) (any, error) { return c.series().span(c.number(), c.number()) })
	define("values", func(c *call) (any, error) { return c.series().values, nil })
	define("abs", func(c *call) (any, error) {
		if c.numberIsNext() {
			return math.Abs(c.number()), nil
		}
		return c.series().abs(), nil
	})
	define("run", func(c *call) (any, error) { return e.find(c.text()) })
	define("with", func(c *call) (any, error) {
		r, err := c.run().with(c.text(), c.text())
		for err == nil && len(c.args) > 0 {
			r, err = r.with(c.text(), c.text())
		}
		return r, err
	})
	define("setting", func(c *call) (any, error) { return c.run().setting(c.text()) })
	define("limit", func(c *call) (any, error) { return c.run().limit() })
	define("measure", func(c *call) (any, error) { return e.series(c.run(), c.text()) })
	define("diverged", func(c *call) (any, error) {
		outcome, err := e.outcome(c.run())
		return outcome.Kind == run.Diverged, err
	})
	define("ended", func(c *call) (any, error) {
		outcome, err := e.outcome(c.run())
		return outcome.Tick, err
	})
	return options
}

// call reads a function's arguments in order. After a fault it hands out harmless values.
type call struct {
	args []any
	err  error
}

// fault prefers a fault in the arguments to whatever that led to.
func (c *call) fault(later error) error {
	switch {
	case c.err != nil:
		return c.err
	case later == nil && len(c.args) > 0:
		return errors.New("too many arguments")
	}
	return later
}

func take[T any](c *call, wanted string, convert func(any) (T, bool)) T {
	var arg any
	if len(c.args) > 0 {
		arg, c.args = c.args[0], c.args[1:]
	}
	value, ok := convert(arg)
	if !ok && c.err == nil {
		c.err = fmt.Errorf("expected %s", wanted)
	}
	return value
}

func (c *call) number() float64 { return take(c, "a number", asNumber) }

func (c *call) series() series { return take(c, "a measure, such as sgd.loss, or a list", asSeries) }

func (c *call) run() runner {
	return take(c, "a run", func(v any) (runner, bool) { r, ok := v.(runner); return r, ok })
}

func (c *call) text() string {
	return take(c, "a text or a number", func(v any) (string, bool) {
		if n, ok := asNumber(v); ok {
			return fmt.Sprintf("%.15g", n), true
		}
		s, ok := v.(string)
		return s, ok
	})
}

func (c *call) numberIsNext() bool {
	if len(c.args) == 0 {
		return false
	}
	_, ok := asNumber(c.args[0])
	return ok
}

// seriesOrNumbers lets max(0, x) mean max([0, x]).
func (c *call) seriesOrNumbers() series {
	if c.numberIsNext() {
		c.args = []any{c.args}
	}
	return c.series()
}

func asNumber(v any) (float64, bool) {
	switch v := v.(type) {
	case int:
		return float64(v), true
	case float64:
		return v, true
	}
	return math.NaN(), false
}

func asSeries(v any) (series, bool) {
	var values []float64
	ok := true
	switch v := v.(type) {
	case series:
		return v, true
	case []float64:
		values = v
	case []any:
		for _, element := range v {
			n, isNumber := asNumber(element)
			values, ok = append(values, n), ok && isNumber
		}
	}
	if len(values) == 0 {
		values, ok = []float64{math.NaN()}, false
	}
	times := make([]float64, len(values))
	for i := range times {
		times[i] = float64(i)
	}
	return series{times, values}, ok
}
