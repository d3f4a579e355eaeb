package formula

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Parse reads a formula. Its error is an *Error.
//
//	sum     = product { (+|-) product }
//	product = signed { (*|/) signed | power }
//	signed  = { +|- } power
//	power   = atom [ superscript ] [ (^|**) signed ]
//	atom    = number | leaf | (sum) | "|" sum "|" | √ signed | function [ power of it ] argument
//
// Where mathematicians themselves disagree, as in 1/xy or e^2x, it asks for brackets.
func Parse(text string) (*Formula, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		s := scanner{}
		s.fail(MaxLength, "the formula is longer than the limit of %d characters", MaxLength)
		return nil, s.err
	}
	p := parser{scanner: newScanner(text)}
	p.skipName()
	root := p.sum()
	if p.peek() != end {
		p.failUnexpected()
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Formula{root}, nil
}

type parser struct {
	scanner
	depth       int
	inBars      bool // a | after an operand closes rather than opens
	inArguments bool // a comma separates rather than marks decimals
}

// skipName passes over a leading "E =" or "f(x, y) =".
func (p *parser) skipName() {
	equals := slices.Index(p.text, '=')
	if equals < 0 {
		return
	}
	left := strings.ReplaceAll(string(p.text[:equals]), " ", "")
	name, _, _ := strings.Cut(left, "(")
	isWeight := slices.Contains([]string{"x", "y", "xy", "w1", "w2"}, name)
	if isWeight || strings.ContainsAny(left, "+-*/^|"+superscripts) {
		p.fail(equals, "this is an equation; write only the loss, as in x^2 + y^2")
		return
	}
	p.at = equals + 1
}

func (p *parser) sum() *node {
	n := p.product()
	for {
		switch {
		case p.take("+"):
			n = apply(add, n, p.product())
		case p.take("-"):
			n = apply(subtract, n, p.product())
		default:
			return n
		}
	}
}

func (p *parser) product() *node {
	n := p.signed()
	for {
		switch {
		case p.take("*"):
			n = apply(multiply, n, p.signed())
		case p.take("/"):
			below := p.signed()
			if isFraction := n.isConstant() && below.isConstant() && isDigit(p.lastChar()); !isFraction && p.seesFactor() {
				return p.fail(p.at, "is this above or below the line? Add brackets, as in a/(b·c) or (a/b)·c")
			}
			n = apply(divide, n, below)
		case p.seesFactor():
			n = apply(multiply, n, p.power())
		default:
			return n
		}
	}
}

// lastChar is the last character read that is not a space.
func (p *parser) lastChar() rune {
	i := p.at - 1
	for p.charAt(i) == ' ' {
		i--
	}
	return p.charAt(i)
}

// seesFactor reports whether a product goes on with no sign, as in 2xy or 3(x + 1).
func (p *parser) seesFactor() bool {
	r := p.peek()
	return unicode.IsLetter(r) || strings.ContainsRune("([{√", r) || r == '|' && !p.inBars
}

// seesLeaf reports whether a weight or a named constant comes next.
func (p *parser) seesLeaf() bool {
	_, op := p.seesFunction()
	return op == nil && unicode.IsLetter(p.peek())
}

func (p *parser) signed() *node {
	negative := false
	for p.sees("-") || p.sees("+") {
		negative = negative != (p.peek() == '-')
		p.at++
	}
	if negative {
		return apply(negate, p.power(), nil)
	}
	return p.power()
}

// power is on the path of every recursion, so it guards the depth.
func (p *parser) power() *node {
	if p.depth > MaxNesting {
		return p.fail(p.at, "the formula is nested deeper than the limit of %d", MaxNesting)
	}
	p.depth++
	defer func() { p.depth-- }()
	base := p.atom()
	if exponent := p.superscript(); exponent != nil {
		base = power(base, exponent)
	}
	if !p.take("^") && !p.take("**") {
		return base
	}
	exponent := p.signed()
	bracketed := strings.ContainsRune(")]}", p.lastChar())
	if base.isConstant() && (base.value == math.E || !exponent.isConstant()) && !bracketed && p.seesLeaf() && p.charAt(p.at-1) != ' ' {
		return p.fail(p.at, "is this part of the power? Add brackets, as in e^(2x) or (e^2)x")
	}
	return power(base, exponent)
}

func (p *parser) atom() *node {
	if name, op := p.seesFunction(); op != nil {
		p.take(name)
		return p.call(name, op)
	}
	if n := p.leaf(); n != nil {
		return n
	}
	switch r := p.peek(); {
	case startsNumber(r):
		return p.number(!p.inArguments)
	case closerOf(r) != "":
		inner, _ := p.enclosed(false)
		if r == '|' {
			return apply(absolute, inner, nil)
		}
		return inner
	case p.take("√"):
		if p.seesBracket() {
			inner, _ := p.enclosed(false)
			return apply(squareRoot, inner, nil)
		}
		return apply(squareRoot, p.signed(), nil)
	case unicode.IsLetter(r):
		return p.failUnknown()
	case r == end:
		return p.fail(p.at, "a number, x or y is missing at the end")
	default:
		return p.fail(p.at, "expected a number, x or y, but found %q", string(r))
	}
}

func closerOf(opener rune) string {
	if i := strings.IndexRune("([{|", opener); i >= 0 {
		return ")]}|"[i : i+1]
	}
	return ""
}

func (p *parser) seesBracket() bool { return strings.ContainsRune("([{", p.peek()) }

// enclosed reads from an opening bracket or bar to its partner: one sum, or a pair with a comma between.
func (p *parser) enclosed(pair bool) (first, second *node) {
	opener, start := p.peek(), p.at
	p.at++
	inBars, inArguments := p.inBars, p.inArguments
	p.inBars, p.inArguments = opener == '|', pair
	first = p.sum()
	if pair {
		if !p.take(",") && !p.take(";") {
			p.fail(p.at, "expected a comma and a second value, as in max(x, y)")
		}
		second = p.sum()
	}
	p.inBars, p.inArguments = inBars, inArguments
	if p.peek() == end {
		p.fail(start, "this %q is never closed", string(opener))
	} else if !p.take(closerOf(opener)) {
		p.failUnexpected()
	}
	return first, second
}

func (p *parser) call(name string, op *operation) *node {
	if op.binary {
		if !p.seesBracket() {
			return p.fail(p.at, "%s needs brackets, as in %s(x, y)", name, name)
		}
		first, second := p.enclosed(true)
		if op == freePower {
			return power(first, second)
		}
		return apply(op, first, second)
	}
	start := p.at
	exponent := p.superscript()
	if exponent == nil && p.take("^") {
		if exponent = constant(0); isDigit(p.peek()) {
			exponent = p.number(false)
		}
	}
	if exponent == nil {
		return apply(op, p.argument(name), nil)
	}
	if exponent.value <= 0 || name == "exp" {
		return p.fail(start, "put the power after the brackets, as in %s(x)^2; the inverse of sin is asin", name)
	}
	return power(apply(op, p.argument(name), nil), exponent)
}

// argument reads (…), or a bare product up to the next function or bracket: sin 2x cos y is sin(2x)·cos(y).
func (p *parser) argument(name string) *node {
	if p.seesBracket() {
		inner, _ := p.enclosed(false)
		return inner
	}
	start := p.at
	n := p.signed()
	if n.isConstant() && isDigit(p.charAt(start)) && p.charAt(start-1) != ' ' && p.seesBracket() {
		return p.fail(start, "put the whole argument in brackets, as in %s(2x), or write a power as %s(x)^2", name, name)
	}
	for p.seesLeaf() {
		n = apply(multiply, n, p.power())
	}
	return n
}

func (p *parser) failUnexpected() {
	switch r := p.peek(); {
	case startsNumber(r):
		p.fail(p.at, "a sign is missing before this number; write ^ for a power or * for a product")
	case strings.ContainsRune(")]}", r):
		p.fail(p.at, "this %q has no partner", string(r))
	default:
		p.fail(p.at, "did not expect %q here", string(r))
	}
}
