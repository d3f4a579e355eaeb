package check

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// number is a number as the prose writes it.
type number struct {
	text  string
	value float64
	unit  float64 // what its last digit is worth
}

const numeral = `(?:10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]*[⁰¹²³⁴⁵⁶⁷⁸⁹]|(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?(?:e[−+-]?\d+| ?[×·] ?10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?)%?`

var (
	// A digit that follows a letter is part of a name, as in w1.
	numberInText = regexp.MustCompile(`(?:^|[^\pL\d])(` + numeral + `)`)
	wholeNumber  = regexp.MustCompile(`^[−+-]?` + numeral + `$`)
	plainDigits  = strings.NewReplacer("−", "-", ",", "", " ", "", "%", "", "×10", "e", "·10", "e", "⁻", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// readNumber takes −0.84, 50,000, 3.6%, 2e-5, 2×10⁻⁵, 10⁻⁵, and the words up to twelve.
func readNumber(text string) (number, bool) {
	if n := slices.Index(numberWords, strings.ToLower(text)); n >= 0 {
		return number{text, float64(n), 1}, true
	}
	if !wholeNumber.MatchString(text) {
		return number{}, false
	}
	plain := text
	if strings.ContainsAny(text, "⁰¹²³⁴⁵⁶⁷⁸⁹") && !strings.ContainsAny(text, "×·") {
		plain = strings.Replace(text, "10", "1e", 1)
	}
	plain = plainDigits.Replace(strings.ReplaceAll(plain, " ", ""))
	value, err := strconv.ParseFloat(plain, 64)
	digits, exponent, _ := strings.Cut(plain, "e")
	_, decimals, _ := strings.Cut(digits, ".")
	power, _ := strconv.Atoi(exponent) // none means 0
	n := number{text, value, math.Pow10(power - len(decimals))}
	if strings.HasSuffix(text, "%") {
		n.value, n.unit = n.value/100, n.unit/100
	}
	return n, err == nil
}

// numbersIn finds the numbers in a text, without their signs.
func numbersIn(text string) []number {
	var found []number
	for _, match := range numberInText.FindAllStringSubmatch(text, -1) {
		if n, ok := readNumber(match[1]); ok {
			found = append(found, n)
		}
	}
	return found
}

// slack absorbs the difference between processors' rounding.
const slack = 1e-9

// standsFor reports whether v rounds to the number, or is within a share of it.
func (n number) standsFor(v, share float64) bool {
	return math.Abs(v-n.value) <= max(n.unit/2*(1+slack), share*math.Abs(n.value))
}

func (n number) equals(other number) bool {
	return math.Abs(n.value-other.value) <= slack*math.Abs(n.value)
}
