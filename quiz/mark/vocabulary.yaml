# The language of the field, shared by every rubric. docs/marking.md explains the notation.

# Ways of writing one term. Each is read as the name on the left, so "learning rate" holds no "learning".
terms:
  not: cannot, can't, can not, cant, dont, doesnt, didnt, isnt, arent, wasnt, wont, wouldnt, couldnt, shouldnt, hasnt, havent,
    no longer, doesent, dosent, dosnt, doesn, non
  insteadof: instead of, rather than, as opposed to, in place of, instead that, instead to
  versus: vs, compared to, compared with, relative to, respect to, in comparison to, in comparison with, in relation to
  because: cause of, cuz, coz, bc, due to, thanks to
  lr: learning rate, learn rate, learningrate, eta, lrate, learning speed, lrs
  stepsize: step size, step length, size of step, length of step, stride length
  minibatch: mini batch, mb
  fullbatch: full batch, whole batch
  batchsize: batch size, bs, mini batch size, minibatch size, size of batch, size of mini batch, size of minibatch
  batchnorm: batch norm, batch normalization, bn, batchnormalization
  dataset: data set, training set, train set, trainset
  ema: moving average, running average, moving mean, running mean, moving avg, running avg, exponential average, decaying
    average, rolling average, rolling mean, ewma, weighted average, leaky average, mobile average, mobile mean, sliding average,
    smoothed average, mobile media, media mobile
  sqrt: square root, root, sqroot, squareroot
  rms: root mean square, root of mean square
  rmsprop: rms prop
  adagrad: ada grad
  adadelta: ada delta
  std: standard deviation, standard error, stdev, stddev, std dev, sd
  gd: gradient descent
  sgd: stochastic gradient descent
  tradeoff: trade off
  lookahead: look ahead
  zigzag: zig zag
  overfit: over fit
  underfit: under fit
  overshoot: over shoot, overshot
  hyperparameter: hyper parameter, hyperparam, hyper param, hp
  backprop: backpropagation, back propagation, backpropagate
  crossentropy: cross entropy
  crossvalidation: cross validation, cv
  fanin: fan in, n in
  warmup: warm up
  atfirst: at first
  atonce: at once, at same time, in one go, simultaneously
  onebyone: one by one, one at a time, one after another, one after other, one by time
  forever: for ever
  beforehand: in advance, up front, upfront, ahead of time, a priori
  sofar: so far, until now, up to now, till now
  alot: a lot of, lots of, a lot, loads of, plenty of, tons of
  onaverage: on average, in average, in expectation, on the average, in mean, in the long run
  infinity: inf, infty
  average: avg
  variance: var
  parameter: param
  validation: val, valid set, dev set
  one: "1"
  zero: 0, 0.0
  two: "2"
  ten: "10"
  nothingto: nothing to do with, no bearing on
  notonly: not only, not just
  nomatter: no matter
  nothingbut: nothing but, nothing except

# How many of the following words each of these negates, at most. A negation also ends with its clause.
# What follows "than" or "unlike" is not what the sentence describes, so they count too.
negators: {not: 6, "no": 6, never: 6, neither: 6, nor: 6, nobody: 6, none: 6, nowhere: 6, unable: 6, impossible: 6, fail: 6, hardly: 6,
  barely: 6, scarcely: 6, nothing: 4, insteadof: 3, without: 2, unlike: 2, than: 2}

# Synonyms. A negation does not change what they name.
things:
  Grad: gradient, grad, g, gs, slope, derivative, push, shove, pull, tug, tilt, steepness, incline, signal, force, feedback,
    nudge, kick, yank, prod, steer, error signal
  Step: step, stepsize, update, move, movement, stride, hop, jump, leap, nudge, adjustment, change, displacement, footstep,
    tweak, correction, dw, delta w, delta x, delta theta, increment, motion, passo, pace, stepping
  Iteration: step, update, iteration, iter, round, move, turn, time
  Rate: lr, rate, stepsize, stride, pace, dial, timestep, throttle
  Weight: weight, parameter, w, knob, connection, coordinate, dial, theta, wire, dimension, component, coefficient
  Layer: layer, neuron, level, stage
  Net: network, net, model, nn, classifier, learner
  Example: example, sample, datapoint, data point, instance, item, picture, image, photo, case, record, observation, row,
    element, point, card, pattern, entry, datum, exemplar, instances, cases, sentence, input
  Batch: batch, minibatch, handful, chunk, group, subset, spoon, spoonful, bunch, scoop, portion, slice, bundle, pile, helping,
    ladle, packet, sampling, mouthful, taste, few dozen, few Example, dozen, small sample, random sample, sip
  BatchSize: batchsize, m, b, Batch size, size of Batch, number of Example, how many Example
  Data: data, dataset, set, pot, soup, population, collection, file, database, corpus, distribution, Example
  Loss: loss, error, cost function, objective, risk, mistake, e, how badly, how wrong
  Score: Loss, score, accuracy, result, performance, estimate, mark, grade, metric, number, figure, evaluation, measure, measurement
  Minimum: minimum, minima, min, optimum, optima, bottom, solution, lowest point, lowest spot, best point, best spot, goal, target, hole,
    optimal point, destination, low point, sweet spot, finish
  Size: size, magnitude, scale, length, amplitude, norm, strength, modulus, module, absolute value, abs, intensity, range,
    amount, sized, how big|large|much|strong|steep|far|hard|small|long|loud|tiny, how loud, how loudly, modulo, bigness, volume,
    steepness, extent
  Direction: direction, way, side, sign, heading, course, axis, orientation
  Sign: sign, sgn, signum, plusminus, direction, which way, (positive, plus) or (negative, minus), up or down, left or right, uphill or downhill,
    plus minus
  Cost: cost, computation, compute, work, effort, price, time, calculation, runtime, flop, expense, bill, labour, workload, operation, pay
  Variance: variance, std, spread, sigma, dispersion, variability, scatter, deviation
  Velocity: velocity, speed, v, momentum, inertia, impetus
  Average: average, mean, ema, rms, typical, typically, usual, usually, media, pool, pooling, blend, aggregate
  Memory: ema, average, mean, memory, history, estimate, moment, statistic, stat, tally, accumulator, record, buffer, tracker,
    trace, m, v, rms, estimator, counter, reading, figure, number, log, notebook, track record, feel, sense
  Sum: sum, total, tally, accumulator, summation, series, pile, heap, accumulation, cumulative, cumulate, accumulate, accumulates, add up,
    added together, adding, stack, collect
  Denominator: denominator, divisor, normalizer, divider, (thing, number, value, what, amount, quantity, term) > divide, scaling
    factor, bottom of fraction, (number, thing, term, part) (on bottom, at bottom, underneath, below, downstairs), downstairs,
    under sqrt, scaler
  Hardware: gpu, tpu, hardware, graphics card, graphic card, video card, card, core, processor, chip, accelerator, machine, cuda, device, computer,
    cpu, thread, silicon
  Feature: feature, input, column, attribute, variable, x, measurement, field, dimension, predictor
  Label: label, target, y, truth, (correct, right, true, real, desired) (answer, value, output), answer, goal, mark
  Prediction: prediction, predict, output, guess, p, y hat
  Class: class, label, category, cat, dog, type, kind, digit, topic, sort of
  Neuron: neuron, unit, node, activation, cell, worker, player, member
  Activation: activation, signal, output, value, preactivation, input, number, Grad
  Choice: hyperparameter, setting, choice, configuration, config, decision, option, tuning, knob

# Synonyms that a negation denies.
qualities:
  Big: big, bigger, biggest, large, larger, largest, high, higher, highest, huge, long, longer, great, greater, giant, enormous,
    massive, strong, stronger, wide, wider, bold, aggressive, violent, wild, gigantic, immense, hefty, vast, too much, oversized,
    excessive, monstrous, whopping, tall, fat, fatter, heavy, loud, scream, shout, substantial, considerable, sizeable, drastic,
    strongest, mighty, bolder
  Small: small, smaller, smallest, tiny, tinier, little, low, lower, short, shorter, weak, weaker, minuscule, microscopic,
    negligible, gentle, gently, slight, faint, minute, baby, fine, finer, careful, cautious, modest, timid, infinitesimal,
    whisper, insignificant, teeny, feeble, tighter, insufficient, too little, gentler, softer, soft, puny, wee, mild, meagre,
    minimal, imperceptible, hardly any, barely any, next to nothing, almost no, very little, delicate, subtle
  Grow: grow, grew, grown, growth, increase, rise, rose, raise, climb, swell, inflate, enlarge, boost, amplify, magnify, expand,
    lengthen, balloon, (go, get, scale, ramp, shoot, creep, turn, push, bump, crank, move) up, (get, become) (bigger, larger,
    longer, higher, more big), augment, (get, become) > (fatter, heavier, greater), pile up, mount, escalate, augmentation,
    multiply, crank > up, bump
  Shrink: shrink, shrank, shrunk, shrunken, decrease, reduce, reduction, fall, fell, drop, decay, diminish, decline, lower,
    lessen, dwindle, anneal, shorten, taper, cut, halve, damp, dampen, weaken, attenuate, minimize, suppress, contract, tighten,
    wane, shrivel, wither, (go, went, scale, come, wind, dial, tone) down, (turn, bring, brought, push, scale, dial, drive) >
    down, (get, become, make) > (smaller, shorter, tinier, small, tiny), (turn, dial, wind, ramp, scale, cool, ease) > (down,
    back, off), (get, become) > (gentler, weaker, lower, less, more small, more little), ease off, back off, squash, squeeze,
    choke, throttle
  More: more, extra, additional, many, alot, hundred, thousand, numerous, multiple, several, frequent, often, dozen
  Less: less, fewer, few, lesser, fraction, quarter, half
  Fast: fast, faster, fastest, quick, quicker, quickly, rapid, rapidly, speed up, sped up, speedup, accelerate, acceleration,
    swift, speedy, hurry, race, rush, (gain, gather, build, pick, more, get, accumulate) > (speed, pace), save time, (alot, much,
    more) (ground, distance, progress), zoom, sooner, efficient, brisk, leg it, headway, hurtle, whizz, dash, sprint, in no time,
    less time, fewer (Step, Iteration, epoch), momentum build
  Slow: slow, slower, slowly, crawl, creep, crept, sluggish, inch, snail, take > (forever, age, eternity, long), glacial, plod,
    painfully, slowdown, dawdle, trudge, shuffle along, age, eternity, tedious, lag, long time, too long time, drag on
  Costly: expensive, costly, pricey, heavy, prohibitive, impractical, unpractical, infeasible, unfeasible, wasteful, time
    consuming, inefficient, Slow, (alot, much, high, huge, more, big, large, enormous) ~ Cost, cost alot, dear, too much (Cost,
    memory), (take, cost, eat) > (alot, age, fortune, hour), huge job, slog, burden
  Cheap: cheap, cheaper, cheaply, inexpensive, affordable, light, lightweight, Fast, (less, little, low, lower, small, fraction,
    save) > Cost, cost less|little, for free, almost free, (next to, almost) nothing, cost few, bargain
  Early: early, earlier, atfirst, initial, initially, beginning, begin, start, outset, opening, fresh, untrained, onset, startup,
    first (few, step, epoch, iteration, update, part, phase, round, stage, half, move), (far, away) > Minimum, far away, first,
    miles away, long way, (far, distant) from, from scratch, brand new, young, day one, kick off
  Late: late, later, end, final, finally, eventually, afterwards, last, towards end, after while, over time, gradually,
    subsequently, (near, close, closer, approach, around, nearby) > Minimum, get close|closer|near, close in, converge,
    convergence, nearly there, almost there, (near, towards) end, home stretch, finishing, last (part, phase, epoch, stretch),
    advanced
  Whole: whole, entire, full, fullbatch, complete, total, overall, all, everything, everybody, everyone, true, real, exact, actual, global, n, 50000
  Single: single, one, individual, lone, sole, just one, separate, particular, isolated
  Each: each, every, per, individual, individually, separate, separately, own, elementwise, wise, respective, specific, any
  Same: same, equal, equals, identical, alike, equivalent, match, unchanged, constant, const, fixed, consistent, similar,
    coincide, comparable, preserve, maintain, stable, steady, uniform, balanced, even, equally, invariant, intact, conserve,
    level, put, where it, as before, on par, much same, roughly same, constance
  Differ: differ, different, difference, vary, varied, variation, uneven, unequal, disparate, diverse, mismatch, heterogeneous,
    unbalanced, imbalance, order of magnitude, inconsistent, dissimilar, all over (place, shop, map), range from, wildly, worlds
    apart, spread, span, unlike, not same, not equal, not alike
  Constant: constant, const, fixed, unchanged, (stay, remain, keep, kept, hold) > (same, high, large, big), same (size, length), steady, static
  Random: random, randomly, randomness, randomize, chance, uniform, uniformly, iid, "i.i.d", shuffle, lottery, out of hat, from
    hat, blind, blindly, dice, arbitrary, luck, equally likely, (same, equal) (probability, odds, shot), stochastic, coin,
    raffle, mix, stir, casual, casually, aleatory, jumble, scramble, haphazard, by lot, no favourite, unplanned
  Noisy: noise, noisy, noisier, noisiness, jitter, jittery, fluctuate, fluctuation, shake, shaky, shakiness, shakier, wobble,
    wobbly, erratic, jumpy, jumpiness, randomness, variance, variability, scatter, unreliable, unstable, instability, inaccurate,
    imprecise, uncertain, uncertainty, all over place, jiggle, wiggle, twitchy, volatile, stochasticity, chaotic, tremble,
    vibrate, rough, unsteady, jostle, jerky, untrustworthy, static, fuzz, fuzzy, std, spread, sloppy, flaky, rattle, fluke,
    flukey, rumor, jittering, wander, wild swing, dispersion, perturbation, turbulence, jolt, bump, wonky, dodgy, iffy, shakes,
    blurry, guesswork
  Reliable: reliable, accurate, accuracy, precise, precision, steady, steadier, stable, stability, smooth, smoother, trustworthy,
    trust, dependable, calm, calmer, cleaner, robust, solid, quieter, sharper, meaningful, confident, affidable, sure, certain,
    believable, usable, good estimate, well estimated
  Swing: oscillate, oscillation, zigzag, bounce, bouncy, swing, swung, wobble, back and forth, side to side, wall to wall, ping
    pong, pingpong, ricochet, rock, sway, (jump, hop, dance, wander, move, bump, circle, orbit, flail, skip, dither, thrash)
    (around, about), jitter, rattle, fluctuate, slosh, wiggle, jiggle, to and fro, seesaw, left and right, (jump, hop) > (wall,
    side), vibrate, ringing, rebound, wander, hop, sideways, weave, (hop, jump, bounce, skip, step, fly) over, circle, orbit,
    roam, buzz, hover, dance, flip flop, yo yo, yoyo, slalom, criss cross, lurch, jiggling, bang, whipsaw, careen, pinball,
    thrash
  Overshoot: overshoot, overstep, overrun, overcorrect, overjump, too far, surpass, exceed, (fly, flew, go, went, shoot, shot,
    jump, sail, roll, run, carry, blow, leap, step, move, push, swing, skip, race, zoom, slide, throw, land, end, rush, hop,
    coast, send, barrel, get, speed, pass, drag, skid, take) > (past, beyond, other side, opposite side, far side, wrong side),
    (pass, cross, miss, skip) (Minimum, Label, it), (jump, leap, fly, skip, step, hop, sail, shoot, vault) (right over, over,
    straight over), (pass, go) over (Minimum, Label), overdo, too much far, outrun, (up, climb) (other, opposite, far) (side,
    wall)
  Diverge: diverge, divergence, explode, explosion, blow up, blew up, blown up, blowup, blow, unstable, instability, destabilize, nan, overflow, out of control,
    (fly, shoot, spiral, run, thrown, throw, fling, flung, launch, kick) (off, out, away), flying, go (crazy, wild, haywire, mad), haywire, skyrocket
  Harm: Diverge, ruin, wreck, destroy, damage, break, broke, derail, harm, hurt, mess, spoil, disaster, dangerous, danger, risky,
    crash, catastrophic, chaos, off course, off track, (bad, awful, terrible, wrong, poor, horrible, weird, nasty, stupid)
    (place, region, direction, area, spot, zone, part, position, point), somewhere (bad, awful, terrible, silly), (hard, long,
    difficult, never) > (undo, recover), choke, trash, blow, send > (flying, far), wreak, throw > off, scramble, unrecoverable,
    irreversible, bad start, wrong way, ruinous, knock > off, destructive, jeopardize
  Vanish: vanish, disappear, fade, die, dying, died, evaporate, (go, went, melt, wash, fall, drop) away, peter out, fizzle, wash
    out, dry up, (to, towards, toward, arrow, approach, reach, become, almost, nearly, near, practically, virtually, about,
    equals, tend) Nil, dissipate, gone, (to, towards, arrow) almost Nil, shrivel, wither, taper off, tail off, trail off, decay
    away, extinguish, annul
  Nil: zero, nothing, nil, null, nought, naught
  Stall: stall, stuck, freeze, frozen, froze, halt, standstill, stagnate, trapped, trap, grind, ground to, hang, linger, stick,
    stranded, caught, paralyse, paralyze, blocked, bogged, almost stop, no progress, give up, stay put, Never (Learn, Move),
    Never can (Learn, Move), Learn (nothing, no more, almost nothing), (stop, quit, cease) (Learn, Move, to Learn, making
    progress), (Learn, Move, Net, it) (stop, cease, end, die), dawdle, loiter, sit there, go nowhere, get nowhere, run out of
    steam, plateaus out, dead
  Learn: learn, train, improve, improvement, progress, adapt, advance, headway, get better
  Move: move, budge, change, update, travel, go anywhere, get anywhere, proceed, walk, go, moving anymore
  Continue: continue, keep, kept, carry on, go on, still, remain, stay, persist, forever, always, indefinitely, ongoing, endless, perpetual, constantly
  Settle: settle, converge, convergence, rest, land, home in, hone in, zero in, fine tune, finetune, refine, stabilize, calm down, park, sink, pinpoint, polish, nestle,
    (reach, hit, find, arrive, stop, stay, get, end up, drop, sit, fall, enter) > Minimum, (close, closer, nearer, deeper) > Minimum
  Prevent: prevent, avoid, stop, keep > from, protect, guard, eliminate, remove, kill, fight, combat, counter, counteract, against, rid, block, discourage, mitigate, cure, solve,
    fix, curb, resist, forbid, harder, limit, suppress, rule out
  Escape: escape, (get, jump, kick, knock, push, shake, hop, bounce, climb, break, pop, pull, bump, throw, move, nudge, jolt, go,
    come, lift, carry, help, way, rattle, jiggle, shove, boot, wiggle, roll, step, slip) > (out, off, away, free, loose, past,
    over, across, through), leave, exit, free, dislodge, unstick, unstuck, cross, overcome, skip, flee, evade, get > (going,
    moving) again, keep > (going, moving), shake > loose, break free, hop, jump, jolt, kick, knock, rescue, save
  Accumulate: accumulate, accumulates, accumulation, cumulate, (add, build, built, pile, stack, sum, mount) > (up, together), buildup, reinforce, sum, add, stack, compound, snowball, amplify, strengthen,
    combine, gather, pile, boost, build
  Cancel: cancel, cancellation, (average, even, evens, balance, wash, smooth, net, zero, wipe, iron, level) > out, offset,
    neutralize, compensate, counteract, annul, nullify, balance, (undo, delete, kill, eliminate, erase, destroy, fight, remove,
    negate, eat, oppose) > (each other, one another, themselves), annihilate, (sum, add, average) > Nil, drop out, simplify,
    average away, come to Nil, straighten, elide, mutually, (cross, strike, knock, take, factor, divide, cut, block) > out, eat
    each other, annulate, contrast each other, make up for, destructively
  Forget: forget, forgot, forgotten, forgetful, discount, fade, discard, decay, drop, (throw, thrown, let, wash, die, leak, age,
    fall, phase) > (away, go, out, off), expire, ignore, (less, lose, lost, little, small, smaller, lower) > (weight, influence,
    importance, effect, impact), (count, matter, weigh, weight, contribute) less, downweight, down weight, disappear, vanish,
    erase, leak, remove, short memory, evaporate, dilute, let go, get rid, fall off, roll off, wear off, lose track, wither,
    dwindle, shrink, diminish
  Remember: remember, keep, kept, track, store, maintain, hold, retain, save, record, memory, memorize, carry, cache, recall, contain, include
  Old: old, older, oldest, ancient, past, previous, earlier, history, historical, former, prior, distant, stale, long ago, preceding, before, outdated, early
  Recent: recent, recently, lately, latest, last few, current, newer, newest, new, fresh, window, last
  Divide: divide, division, slash, normalize, rescale, scale, denominator, divisor, ratio, versus, compare, over, adjust,
    standardize, shrink, quotient, fraction, upstairs, shrink by, weigh against, measure against, sized, sizing, calibrate,
    tailor
  Proportional: proportional, proportion, proportionally, linear, linearly, in line with, in step with, scale with, directly, "o(m)", "o(b)", "o(n)", as much as, one for one
  Estimate: estimate, approximate, approximation, approx, proxy, stand in, standin, substitute, surrogate, represent,
    representative, reflect, mirror, resemble, guess, indicator, indicate, close to, converge, approach, tend to, mimic, imitate,
    (good, rough, fair, decent) (idea, picture), replacement, next best, tell, measure, gauge, show, sign of, predict, (roughly,
    about, nearly, almost, approximately) same, stand for, good enough, come close, comes out > same, best (we, you) (can, have,
    got), sample of, poll
  Compute: compute, calculate, evaluate, work out, worked out, measure, know, known, access, accessible, available, obtain, get, see, observe, find, integrate, have, figure out, determine, tell
  Unknown: unknown, inaccessible, unavailable, unknowable, intractable, uncomputable, incomputable, hidden, out of reach,
    mystery, unobservable, !Compute, no idea, no clue, no way, good luck, no one know, nobody know, can only guess, beyond us,
    not at hand, lack
  Unbiased: unbiased, !bias, (no, without, zero) > systematic, !systematic, !skew, !lopsided, !lean, !favour
  Biased: bias, skew, systematic, lopsided, one sided, onesided, unrepresentative, unbalanced, imbalanced, slanted, distorted, misleading, mislead
  Sorted: sort, sorted, ordered, order, grouped, arranged, organized, correlated, correlation, clustered, consecutive, neighbouring, neighbor, adjacent, sequence, sequential, chronological,
    in row, next to each other, lined up, clumped, bunched, stacked, block
  Steep: steep, steeper, steepest, wall, sharp, (high, large, big, strong, higher, largest, highest) (curvature, curved), strongly curved, across, cliff, stiff, bank, narrow direction, side, "w2"
  Flat: flat, flatter, floor, gentle, gently, shallow, level, (low, small, weak, lower) curvature, along (valley, ravine, canyon, it, length, gorge, bottom), bottom of (valley, ravine, canyon), lengthwise,
    long (direction, axis, way), "w1", plateau, barely slope, down (valley, ravine, canyon), riverbed, forward
  Agree: (same, consistent, constant, one, steady, similar, common, persistent) Direction, agree, consistent, consistently, aligned, align, line up, keep pointing, repeat, persistent,
    (Direction, Grad) > (stay same, remain same, same, not change), steady Grad, constant Grad
  Flip: flip, alternate, opposite, oppose, reverse, disagree, conflict, contradict, contrary, (change, switch, swap, different, changing) ~ (sign, direction), back and forth, left right, left and right,
    inconsistent, side to side, (oscillate, zigzag, sideways) (Grad, component, part, direction, ones), plus and minus, positive and negative
  Infinite: infinite, infinity, infinitely, unbounded, unlimited, limitless, endless, diverge, divergent, without (bound, limit, end), no (limit, bound), !finite, !bounded, !converge
  Finite: finite, bounded, converge, convergent, limited, summable, below infinity, !infinite, !infinity, capped
  Overfit: overfit, memorize, memorization, by heart, rote, overtrain, (fit, learn, chase, copy, model, follow, pick up, latch,
    cling) > (noise, quirk, detail, peculiarity, idiosyncrasy, accident, outlier), (fit, learn, match) > (exactly, perfectly, too
    well, too closely, too much, too tightly), specialize, cram, parrot, too specific, obsess, quirk, learn > answers, too
    attached, too tuned, over specialize, over adapt, overlearn, fixate, hug
  Unseen: unseen, new, fresh, novel, held out, holdout, heldout, hold out, (put, set, kept) aside, never seen, not seen, not see, future, real world, generalization, generalize, test, validation, unfamiliar, outside, in wild
  Optimistic: optimistic, overoptimistic, optimism, inflated, flatter, too good, rosy, overestimate, overstate, exaggerate,
    (better, higher, lower) than, look > (better, good, great), seem > (better, good), bias, misleading, fool, cheat, lucky,
    dishonest, !Honest, underestimate, unrealistic, fake, lie, kid, favourable, favorable, too low, too high, overly,
    overconfident, deceptive, illusion, illusory, unfair, too nice, too rosy, false (sense, picture, impression), not real
  Honest: honest, fair, unbiased, truthful, true, real, realistic, reliable, trustworthy, trust, independent, objective, clean, genuine, impartial, neutral, valid
  Untouched: untouched, unseen, unused, reserve, lock, sealed, (held, hold, kept, keep, put, set, leave, left, save) > (out,
    aside, back, away, apart, separate, hidden, secret, clean, for), pristine, !(touch, use, look, see, seen, peek, influence,
    involve, affect), only (once, one time), once, one time, single time, independent, virgin, uncontaminated, fresh, secret, no
    say, no part, no role, no hand, no influence, single (use, assessment, evaluation, measurement, look), in vault, in drawer,
    off limits, quarantine, isolated, intact
  Choose: choose, chose, chosen, pick, select, selection, tune, tweak, decide, optimize, adjust, try, compare, search, fiddle, draw, drawn, drew, sample, take, taken, grab, pull
  Ignore: ignore, discard, disregard, (throw, thrown, threw) > (away, out), drop, lose, lost, neglect, regardless, no matter, irrespective, independent, blind, forget, whatever, irrelevant,
    !(care, matter, use, look, consider, ask, count, depend, see, account, check)
  Only: only, just, merely, solely, alone, purely, nothing but, exclusively
  Replace: replace, substitute, insteadof, instead, swap, stand in, plug, (take, play) > (place, role, job, over), act as, serve as, in place, numerator, work as, become
  Automatic: automatic, automatically, by itself, on own, itself, self, naturally, for free, without > (tuning, you, us, choosing, hand, manual)
  Right: right, correct, proper, appropriate, sensible, suitable, good, reasonable, natural, normal, true, real, consistent, matching, decent, ideal, accurate, fitting
  Suit: suit, suitable, fit, work, right, good, serve, satisfy, please, ideal, appropriate, enough, optimal, ok, okay, match, handle, cover
  Idle: idle, underused, underutilized, underutilised, unused, waste, wasteful, inefficient, inefficiently, starve, empty, bored,
    asleep, sleep, twiddle, wait, under (use, utilize, utilise), nothing to, doing nothing, sit, !(use, exploit, utilize,
    utilise, fill, saturate, busy, advantage, benefit, efficient, occupy, full, fully, work, leverage), (poor, bad, low, little,
    badly, poorly, less, partly, fraction) ~ (use, usage, utilization, utilisation, efficiency, efficient, occupancy), thumbs,
    half empty, unemployed, spare, left on table, under employed, underexploited, unexploited, not worth, overhead
  Smooth: smooth, smoothly, gradual, gradually, gently, gentle, continuous, continuously, soft, softly, glide, ease, !(sudden, abrupt, jump, sharp, stair, cliff)
  Sgd: sgd, gd, vanilla, (plain, ordinary, basic, normal, standard, simple, regular) (method, descent, one, version, optimizer)
  Adaptive: adaptive, adam, rmsprop, adagrad, adadelta, clever ones, smart ones, adaptative
  Momentum: momentum, heavy ball
  Nesterov: nesterov, nag
  Adam: adam
  Schedule: schedule, scheduler, annealing, timetable, plan, decay, programme, program
  Rmsprop: rmsprop
  Adagrad: adagrad
  Rprop: rprop
  Test: test, exam
  Validation: validation, dev, development, held out, holdout, hold out, heldout, (put, set, kept, keep, held) > (aside, back, apart), separate (data, set, Example), unseen (data, set, Example)
  Training: training, train, dataset, practice, seen
  Never: not, never, hardly, barely, no, scarcely, nothing

# Statements that several rubrics share.
ideas:
  Stride: Step, Rate
  Up: Big, Grow, More
  Down: Small, Shrink, Less
  Squared: squared, square, sq, "g2", times itself, by itself, "g*g", squares, power two, power of two, second power
  SquaredGrad: Squared ~ Grad, second moment, "2nd moment", (ema, average, mean) of Squared, uncentered variance, uncentred
    variance
  AllData: Whole > Data, every Example, fullbatch, everything, everybody, everyone, (n, 50000, million, thousand) (Example, backprop, pass, Grad, forward)
  FullGrad: Whole Grad, Whole Data Grad, Grad Whole, (Grad, Direction) ~ AllData, Whole (one, Direction, value), batch gd, Whole Loss, Whole Batch Grad, Grad e
  OneExample: Single Example, Single > Example, sgd, stochastic, drop, onebyone, batchsize (of one, equals one, one), m equals one, online, just one, only one
  Expected: onaverage, expectation, expected, expect, e (g, Grad, bar, minibatch, hat), (average, mean, media) > (many, all,
    over, across, enough, possible, infinite), over (many, alot, enough, all possible), in media, (average, mean) (value, of,
    them, it, Grad, equals), averaged, overall, in long term
  RightOnAverage: unbiased ~ (Grad, estimate, Direction, it, sample), !bias ~ (Grad, estimate, Direction, it), NoLean, onaverage
    ~ (Right, Same, agree, FullGrad), Expected ~ FullGrad, Expected ~ Right Direction, Expected + (Same, give, get, recover,
    converge, obtain, land, end up, point, tell) > (FullGrad, AllData, whole lot), e > equals > (Grad, Whole), (error, miss,
    mistake) ~ Cancel, (error, noise) ~ (zero mean, mean zero, average zero), (centred, centered) > FullGrad
  LessNoise: Down > Noisy, Noisy > (Shrink, Vanish, lower, smaller, less, low, small), (Prevent, calm, quiet, smooth, tame, average out, Cancel) > Noisy, Noisy > Cancel, !Noisy, steadier, smoother, calmer, quieter, cleaner,
    more Reliable, stabler
  MoreNoise: (Big, More, Grow) Noisy, Noisy (Grow, higher, larger, bigger), noisier, shakier, less Reliable
  LessSwing: (Shrink, less, fewer, smaller, little, Prevent, calm, quiet, smooth, tame, Cancel, kill) > Swing, Swing > (Shrink, less, smaller, Vanish, Cancel, stop, calm, smooth), !Swing
  MoreSwing: (more, Grow, bigger, larger, stronger, worse) Swing, Swing (more, Grow, worse)
  LessOvershoot: (Shrink, less, fewer, smaller, Prevent) > Overshoot, Overshoot > (less, Shrink, smaller), !Overshoot
  LessOverfit: (Prevent, Shrink, less, lower, hard, difficult) > Overfit, !Overfit, Overfit less, regularize, regulariser, (better, improve, help, good, well, Grow, boost) ~ (generalize, generalization),
    (better, well, good) > (on, with, to, for, at) (unseen, new, fresh, test, novel)
  MoreOverfit: (more, Grow, cause, encourage, promote) Overfit, Overfit more, (worse, hurt, harm, poor) ~ (generalize, generalization)
  BigStep: Big ~ Stride, full (Stride, speed, size, throttle, power, strength), whack, sprint
  SmallStep: (Small, Shrink) ~ Stride, tap, tiptoe, putt, slow down
  Trap: (local, shallow, poor, bad, small, little, sharp, suboptimal, false, narrow, first) > (Minimum, valley, pit, basin,
    well), saddle, plateau, dip, pothole, ditch, dent, rut, hollow, puddle, pit, trap, dead end, divot, flat (region, area, spot,
    part, zone, ground, stretch, patch, bit, place), bad (spot, place), flat, dead flat, local ones, bump, crater, groove, ledge,
    shelf
  OneRate: (Single, same, global, shared, common, fixed, uniform, universal) > (Rate, value, setting, size, speed, number, Step)
  NoRateSuits: OneRate + !Suit, (too Big, too fast, Diverge, Overshoot, Swing) + (too Small, Slow, Stall) + (some, other, others,
    one, another, rest, OneRate), too Big + some + (other, others, rest), too Small + some + (other, others, rest), OneRate &
    (too Big, too fast, Diverge, Overshoot) & (too Small, Slow, Stall), one size > fit > all + !Suit, !Suit > (all, every, both,
    everyone, everybody) + Rate, OneRate + (compromise, wrong for, bad for), (excessive, too Big) + (insufficient, too Small, too
    little), OneRate + either + (Diverge, Overshoot, Slow, Stall), !(one size fits all)
  SignOnly: Only ~ Sign, Ignore ~ Size, Sign + !(size, magnitude, length, how, value, amplitude, modulus, strength), (use, look,
    follow, take, keep, base, depend, rely, consider) > (sign, sgn), "sign(g)", sign Grad, (Big, Small) + (Big, Small) + (count,
    treat, get, weigh, give) > same, (same, equal, fixed) (Step, size, vote) + (regardless, whatever, no matter), Only > whether
    > (up, down, positive, left, right), (sign, sgn) > (alone, only), (yes or no, vote) + (Grad, Batch)
  SizeOnly: Only (use, look at, keep) Size, Only Size, Ignore (sign, direction), Size > not sign
  StepVanishes: Stride > (Vanish, Shrink), Shrink > Stride > (Nil, tiny, more and more, Continue), Stride > (tiny, microscopic,
    negligible, minuscule, too small, infinitesimal, Nil, smaller and smaller, ever smaller, (get, become, always, so, end up) >
    Small), vanishing Stride, (tiny, microscopic, ever smaller, smaller and smaller) Stride
  PerWeight: Each ~ (Weight, direction), (between, among, across) Weight, Weight by Weight, different Weight
  Lookahead: lookahead, ahead, peek, anticipate, future, projected, foresee, preview, (about to, going to, where) > (land, end
    up, arrive, take, carry, bring, head, go), landing, (next, new, shifted, intermediate, upcoming, estimated, provisional,
    jumped, interim) (point, position, place, spot, location, Weight), (w, theta, x) plus > (v, alpha, velocity, momentum, beta,
    mu, gamma), after > (jump, momentum, leap, velocity, move, step), destination, in front, predicted (point, position, place,
    Weight, location, spot), (jump, leap, coast, move, slide, roll, go, glide, Momentum Step) first, first > (jump, leap, coast,
    Momentum Step, apply Momentum, follow Momentum, move), from there, further (on, along, down), forward (point, position),
    where > Momentum, heading
  Here: (current, present, old, starting, original, same, initial) (point, position, place, spot, location, Weight), before > (jump, leap, move), where > (stand, now, currently, start), at w - plus
  Measure: Grad, measure, evaluate, look, check, feel, peek, test, sense, probe, see
  FitsTest: (Overfit, fit, adapt, tailor, leak, contaminate, tune, learn, bias, specialize, train) > (Test, it, that, them), leak, leakage, contaminate, (become, part, turn) > (training, validation)
  Inflated: Optimistic ~ (Score, Test, Net, it), optimistic, inflated, too good
  FinalEstimate: Honest ~ (Score, generalization, idea, picture, check, judge, assessment, verdict, test), (Estimate, check, judge, assess, know, see, evaluate) > (generalization, generalize, Unseen Data, how well, how good, real world)
  ScaleGap: Differ ~ (Size, unit), (Big, million, thousand) + (Small, fraction, decimal), (badly, poorly, bad, un) scale,
    unscaled, unnormalized, mismatch ~ (unit, Size), (km, kilometre, kilometer, metre, meter, kg, gram, salary, income, euro,
    dollar) + (mm, millimetre, millimeter, cm, age, gram, other, another), (Size, unit) + too Differ
  LinearRate: (linear, linearly, geometric, geometrically, exponential, exponentially) ~ (converge, rate, Shrink, Fast), (Loss, gap, distance) + (Constant, same) (factor, percentage, fraction, ratio, percent, proportion, share)
  NoLean: not bias, !(lean, favour, tilt, skew, prefer, pull, drift, err, off, wrong) ~ (particular, any, one, consistently,
    systematically, always, same) (Direction, wrong Direction), !(systematic, systematically)

# A pattern does not reach across a rival of one of its parts.
rivals:
  - [Big, Small]
  - [Grow, Shrink]
  - [More, Less]
  - [Fast, Slow]
  - [Early, Late]
  - [Steep, Flat]
  - [Agree, Flip]
  - [Accumulate, Cancel]
  - [Infinite, Finite]
  - [Costly, Cheap]
  - [Old, Recent]
  - [Sgd, Adaptive]
  - [Momentum, Nesterov]
  - [Adam, Schedule]
  - [Rmsprop, Adagrad, Rprop]
  - [Test, Validation, Training]
