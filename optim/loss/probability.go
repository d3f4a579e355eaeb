package loss

import "math"

// The losses of this file take y = 0 or 1 and read p as the probability of 1.
// They depend only on q, the probability given to the true label.

func logarithmic() Loss {
	return ofProbability("logarithmic", "−ln q, where q = p if y = 1, else 1 − p",
		func(q float64) float64 { return -math.Log(q) },
		func(q float64) float64 { return -1 / q },
		// q⁺ = √(q² + 2k)
		func(q, k float64) float64 { return 2 * k / (q + math.Sqrt(q*q+2*k)) },
	)
}

func hellinger() Loss {
	return ofProbability("hellinger", "2 − 2√q, where q = p if y = 1, else 1 − p",
		func(q float64) float64 { return 2 - 2*math.Sqrt(q) },
		func(q float64) float64 { return -1 / math.Sqrt(q) },
		// q⁺ = (q^(3/2) + 1.5k)^(2/3)
		func(q, k float64) float64 {
			r := q * math.Sqrt(q)
			if k < r {
				return q * math.Expm1(2.0/3*math.Log1p(1.5*k/r))
			}
			return math.Pow(r+1.5*k, 2.0/3) - q
		},
	)
}

// leastProbability is where the slope stops growing as q falls.
const leastProbability = 0.01

// ofProbability builds a loss from its value, slope and gain q⁺ − q, all in terms of q.
//
// A linear model does not keep q inside [0, 1], and the slope is infinite at
// q = 0, where w = 0 starts. So the loss is 0 above q = 1, and below
// leastProbability it goes on along its tangent. The flow is finite at q = 0:
// it follows the exact loss, from q clipped into [0, 1].
func ofProbability(name, formula string, value, slope func(q float64) float64, gain func(q, k float64) float64) Loss {
	return Loss{
		Name: name, Formula: formula, Labels: Bits,
		Value: func(p, y float64) float64 {
			q, _ := trueProbability(p, y)
			if q < leastProbability {
				return value(leastProbability) + slope(leastProbability)*(q-leastProbability)
			}
			return max(0, value(min(q, 1)))
		},
		Slope: func(p, y float64) float64 {
			q, sign := trueProbability(p, y)
			if q >= 1 {
				return 0
			}
			return sign * slope(max(q, leastProbability))
		},
		Flow: func(p, y, k float64) float64 {
			if k == 0 {
				return 0
			}
			q, sign := trueProbability(p, y)
			q = min(max(q, 0), 1)
			// A time of 1 takes any q to 1, and a longer one could overflow.
			return sign * min(gain(q, min(k, 1)), 1-q)
		},
	}
}

// trueProbability gives q and the sign of dq/dp.
func trueProbability(p, y float64) (q, sign float64) {
	if y == 1 {
		return p, 1
	}
	return 1 - p, -1
}
