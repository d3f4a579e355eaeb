package drill

import (
	"math"
	"math/rand/v2"

	"descent/optim"
	"descent/quiz"
)

func scheduleDrills() []kind {
	return []kind{
		{"step-decay", "schedules", "The rate under step decay", stepDecay},
		{"exponential-decay", "schedules", "The rate under exponential decay", exponentialDecay},
		{"inverse-decay", "schedules", "The rate under 1/t decay", inverseDecay},
		{"cosine", "schedules", "The rate under cosine annealing", cosineAnnealing},
		{"warm-up", "schedules", "The rate during warm-up", warmUp},
	}
}

func rateAt(schedule string, eta0, t float64) float64 {
	return must(optim.ParseSchedule(schedule)).Rate(eta0, 1)(int(t))
}

func firstRate(r *rand.Rand) float64 { return pick(r, 0.1, 0.2, 0.4, 0.8, 0.01) }

const atEpoch = " Epochs count from t = 0. What is η at t = %v?"

func stepDecay(r *rand.Rand) sum {
	eta0, every, drop := firstRate(r), pick(r, 5.0, 10, 20), pick(r, 0.5, 0.5, 0.1)
	stairs := pick(r, 1.0, 2, 3)
	t := stairs*every + float64(1+r.IntN(int(every)-1))
	eta := rateAt(flags("step:every=%v,drop=%v", every, drop), eta0, t)
	return sum{
		prompt:  say("Step decay starts at η₀ = %v and multiplies the rate by %v every %v epochs."+atEpoch, eta0, drop, every, t),
		hint:    "η = η₀·drop^⌊t/s⌋. Count the drops that have already happened.",
		working: say("⌊%v/%v⌋ = %v, so η = %v·%v^%v = %v.", t, every, stairs, eta0, drop, stairs, eta),
		value:   eta,
		slips: []quiz.Slip{
			slip(eta0*math.Pow(drop, t/every), "You did not round t/s down. The rate stays flat on each stair."),
			slip(eta*drop, "You counted one drop too many. Round t/s down."),
		},
	}
}

func exponentialDecay(r *rand.Rand) sum {
	eta0, k, power := firstRate(r), pick(r, 0.05, 0.1, 0.2, 0.5), pick(r, 1.0, 2, 3)
	t := math.Round(power / k)
	eta := rateAt(flags("exponential:k=%v", k), eta0, t)
	return sum{
		prompt:  say("Exponential decay has η₀ = %v and k = %v. Take 1/e = 0.368."+atEpoch, eta0, k, t),
		hint:    "η = η₀·exp(−k·t).",
		working: say("k·t = %v, so η = %v·(1/e)^%v = %v.", power, eta0, power, eta),
		value:   eta,
		slips: []quiz.Slip{
			slip(eta0/(1+power), "That is 1/t decay. Exponential decay is η₀·exp(−k·t)."),
			slip(eta0*math.Exp(power), "The exponent is negative: the rate falls."),
		},
	}
}

func inverseDecay(r *rand.Rand) sum {
	eta0, k, product := firstRate(r), pick(r, 0.1, 0.2, 0.5, 1), pick(r, 1.0, 3, 4, 7, 9)
	t := math.Round(product / k)
	eta := rateAt(flags("inverse:k=%v", k), eta0, t)
	return sum{
		prompt:  say("1/t decay has η₀ = %v and k = %v."+atEpoch, eta0, k, t),
		hint:    "η = η₀/(1 + k·t).",
		working: say("η = %v/(1 + %v·%v) = %v/%v = %v.", eta0, k, t, eta0, 1+product, eta),
		value:   eta,
		slips: []quiz.Slip{
			slip(eta0/product, "You left out the 1 in 1 + k·t. It makes η = η₀ at t = 0."),
			slip(eta0*math.Exp(-product), "That is exponential decay. 1/t decay is η₀/(1 + k·t)."),
		},
	}
}

func cosineAnnealing(r *rand.Rand) sum {
	eta0, period, share := firstRate(r), pick(r, 12.0, 60, 120, 300), pick(r, 1.0/4, 1.0/3, 2.0/3, 3.0/4)
	t := math.Round(share * period)
	eta := rateAt(flags("cosine:period=%v", period), eta0, t)
	return sum{
		prompt:  say("Cosine annealing starts at η₀ = %v and reaches 0 at T = %v. Take cos 45° = 0.707 and cos 60° = 0.5."+atEpoch, eta0, period, t),
		hint:    "η = η₀·(1 + cos(π·t/T))/2, and π is 180°.",
		working: say("The angle is 180°·%v/%v = %v°, and its cosine is %v. So η = %v·%v/2 = %v.", t, period, 180*share, math.Cos(math.Pi*share), eta0, 1+math.Cos(math.Pi*share), eta),
		value:   eta,
		slips: []quiz.Slip{
			slip(2*eta, "You left out the division by 2."),
			slip(eta0*(1-share), "That is a straight line. The cosine falls slowly, then fast, then slowly."),
		},
	}
}

func warmUp(r *rand.Rand) sum {
	eta0, length, share := firstRate(r), pick(r, 20.0, 100, 500, 1000), pick(r, 0.1, 0.2, 0.25, 0.4, 0.75)
	update := math.Round(share * length)
	eta := rateAt(flags("constant:warmup=%v", length), eta0, update-1)
	return sum{
		prompt:  say("Linear warm-up raises the rate from 0 to %v over the first %v updates. Updates count from 1. What is η at update %v?", eta0, length, update),
		hint:    "The rate is the full rate times the share of the warm-up that is done.",
		working: say("η = %v·%v/%v = %v.", eta0, update, length, eta),
		value:   eta,
		slips:   []quiz.Slip{slip(eta0*(1-share), "That is a decay. Warm-up rises from 0.")},
	}
}
