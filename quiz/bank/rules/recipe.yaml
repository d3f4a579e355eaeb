why-validation:
  leak: |
    (Choose, Choice, use, look) + Test + (FitsTest - Validation)  & (Optimistic, Overfit, leak, fit, contaminate)
    (Choose, Choice, otherwise) + Inflated
    (Overfit, leak, contaminate, tailor) ~ Test
    Test & Inflated
    (Choose, Choice) + Test + (adapt, fit, tailor) + Optimistic
    unless (pessimistic, too high, look worse)
    unless (tune, Choose) on Test > (fine, harmless, honest, unbiased, !bias) - not
  final: |
    Test >> Untouched + (assessment, evaluation, end, final, last, FinalEstimate, Honest, generalization)
    Test + Untouched & FinalEstimate
    (Untouched, save, keep) + (end, final, last) + (FinalEstimate, Honest, Unseen, Test)
    Test > (Only, for) > (final, end, last)
    Test > (must, should, need, supposed, meant, job, purpose, role) >> FinalEstimate
    Untouched + Honest > (final, last, end)
    unless Validation > (must, should) > (Untouched - Test)
    unless Test > (can, may, should) > (reuse, many times, repeatedly, often) - not
  better-data: Validation > (bigger, larger, cleaner)

why-early-stopping:
  overfit: |
    Overfit
    Training > Shrink + Unseen > (Grow, worse)
    (worse, Loss Grow, degrade, deteriorate) ~ (Unseen - validation)
    unless underfit
    unless Training Loss Grow + Unseen > Shrink
    unless (longer, more) train > (Prevent, Shrink) > Overfit
  monitor: |
    Validation + (stop, halt, save, restore, go back, checkpoint, Choose, quit, return, roll back, keep > (Weight, Net, version, best), call it) + (lowest, Minimum, best, Grow, worse, !Learn, stop Learn, stop Shrink, !Shrink, plateau, patience, peak, turn up, bottom out)
    (watch, monitor, track, check, follow, measure, look, eye) ~ Validation & (stop, save, keep, restore, go back, checkpoint, quit, return) + (lowest, Minimum, best, Grow, worse, !Learn, stop Learn, !Shrink, patience, turn, bottom out)
    Validation + Estimate > (generalization, generalize) & stop
    unless Validation Loss > (maximum, highest, largest, worst)
    unless stop > when > Training Loss > (Minimum, lowest, Nil) - Validation
  training-loss: stop > Training Loss > Nil

why-he-xavier:
  variance: |
    (Variance, Size, loud, volume, signal, activation, output, strong) + (Same, Constant, as > as, !change) + (layer, depth, through, throughout, Net, bottom to top, all way, input)
    (fanin, number of (input, connection, neuron), "2/n", "1/n") & (Variance, Size, Activation) ~ (Same, Constant)
    unless variance (Grow, Shrink) > Layer - (otherwise, without, not, if, Prevent) + (they, he, xavier) make
    unless Weight (larger, bigger) > more input
  vanish: |
    (Vanish, Shrink, tiny) + (Diverge, Grow, huge)  + (Activation, Layer, deep, depth, they, it, otherwise)
    (Prevent, otherwise, without, if not, else, wrong, bad, naive, too Small, too Big) + (Vanish, Diverge, saturate) + (Activation, Layer, deep, depth)
    !(Vanish, Diverge) ~ Activation - without
    unless without >> (never, not) (Vanish, Diverge)
    unless (he, xavier, scaling, they) (make, cause) > Activation > (Vanish, Diverge) - (not, neither, sure)
  symmetry: symmetry

why-split:
  unseen: |
    Training + (Optimistic, Overfit, !tell, !show, say nothing) + (Score, Net, Data)
    (Estimate, check, judge, evaluate, assess, know, see, detect) > (generalization, generalize, overfit) + (unseen, new, !seen, !train, held out, separate, fresh)
    (Estimate, check, judge, evaluate, assess) > (unseen, new, never seen, not seen, fresh) - Test
    unless Training Loss > (Honest, enough) - not
  roles: |
    Validation ~ (Choose, Choice, stop, guide) & Test ~ (final, end, last, once, FinalEstimate, report)
    (one, first) + (Choose, Choice) + (final, end, last) + (Learn, fit, Weight)
    unless Test (Choose, to Choose, for Choose, used to Choose, used for Choose)
  speed: (train, training) faster

why-cross-validation:
  noisy: |
    (Small, Single, few) + (Validation, split) + (Noisy, !Reliable, luck, lucky, unlucky, chance, depend)
    Average + (fold, k, split, run, Score, round) + (Reliable, LessNoise)
    (fold, k, split, crossvalidation, it) + (more Reliable, LessNoise) + Score
    unless Average > MoreNoise
  reuse: |
    (Each, all) (Example, Data, fold, part, piece) + (Validation, Test) + (Training, turn, once, both)
    (take turns, rotate, in turn) + (fold, part, piece, Validation)
    !(waste, lose, sacrifice) > Data
    unless Each Example > Only > Training - Validation
  new-data: (create, generate) > (new, more) Data

why-output-layer:
  range: |
    (output, Prediction) + (Same, fit, suit, Right, agree, correspond) ~ (range, form, type, kind, shape, format, domain) 
    (Class, classification) + probability & regression + (real, any, unbounded, continuous)
    (output, Prediction) > (match, fit) > Label
    unless regression > (need, output, give) probability
  choice: |
    (softmax, sigmoid) ~ (Class, classification, probability, binary) & (linear, identity, no activation) ~ (regression, real, number, continuous, price)
    unless (softmax, sigmoid) for regression
    unless linear > for classification - (softmax, sigmoid)
  softmax-regression: softmax for regression

why-relu:
  saturate: |
    (sigmoid, tanh, they) + (saturate, flat, flatten, squash, Grad ~ (Small, Vanish, Shrink), 0.25) - relu
    (Prevent, no, less) > Vanish Grad
    unless relu (saturate, cause Vanish, make Grad Vanish)
    unless (sigmoid, tanh) (never, not) saturate
  slope: |
    (relu, it, positive) + (Grad ~ (one, Constant))  + (positive, active, above Nil, relu)
    relu + Grad > (pass, flow, go, survive, travel) > (unchanged, through, intact, freely, easily, well, back)
    relu > !(saturate, Shrink, squash, flatten)
    unless Grad Nil for positive
    unless (sigmoid, tanh) (has, have) Grad (one, of one)
  bounded: relu > between Nil and one

why-batch-norm:
  standardize: |
    (mean ~ Nil, centre, center) + (Variance, scale)
    (normalize, standardize, rescale, keep, fix) > (Activation, distribution) + (mean, Variance, Same, range, scale, statistic)
    subtract > mean
    unless normalize weight
  stable: |
    (Learn, converge, optimization, Grad) ~ (Fast, Reliable, easier, stabilize)
    (allow, use, can, permit, tolerate) > Big Rate
    (less, !sensitive, robust, !depend) > (initialize, Rate, init)
    (Prevent, !saturate) > (saturate, Vanish)
    unless (make, so) Learn (slower, less stable, unstable) - without
  weights: normalize weight

why-likelihood:
  probable: |
    (Data, Label, observed, saw) > (most, more, as, maximally) (probable, likely, plausible)
    (maximize, highest, maximum, largest) > (probability, chance) > (Data, Label, observed)
    (minimize, Loss) + (negative log, log likelihood, nll) + (maximize, same, equivalent, equals)
    best explain > Data, explain > Data > best
    unless Data > (least, less) (probable, likely)
  matches: |
    (Squared, mse) ~ (gaussian, normal, regression) & crossentropy
    crossentropy ~ (Class, classification, bernoulli, categorical)
    (Right, match, Suit) ~ Loss + (task, problem, noise, distribution, output)
    unless crossentropy for (gaussian, regression)
    unless (mse, squared error) for (classification, Class)
  no-overfit: Prevent > overfit

why-weight-decay:
  penalty: |
    (penalize, penalty, punish, discourage, cost, tax, fine, charge, Prevent) ~ (Big ~ Weight, Size ~ Weight, Squared ~ Weight)
    (pull, push, Shrink, keep, drive, force, make) > Weight > (Nil, Small)
    (shrink, reduce) Weight - (Rate, add)
    unless (penalize, punish) Small Weight
    unless (make, push, encourage, reward) > (Weight (Big, Grow), Big Weight) - (not, Prevent, costly)
  simpler: |
    LessOverfit
    (smoother, simpler, less complex, less flexible, less wiggly, simple, smooth) ~ (Net, function, fit, curve, solution)
    (Shrink, limit) > (complexity, capacity)
    unless MoreOverfit
  rate: Shrink lr

why-dropout:
  random: |
    Random + Neuron + (off, drop, remove, Nil, disable, deactivate, silence, mute, kill, hide, missing)
    !(rely, depend, count on, lean) + (Neuron, other, others, each other)
    (Prevent, break, Shrink, less) > (co adaptation, coadaptation, co adapt, rely, depend)
    unless (make, help, encourage) > Neuron > (rely, depend) - (not, less)
  overfit: |
    LessOverfit
    (like, act, as, train, average) > (ensemble, (many, several) > (Net, subnetwork))
    (robust, redundant) (Feature, representation)
    unless MoreOverfit
  permanent: permanently, forever

why-backprop:
  chain: |
    chain rule + (apply, use, backward, back, Layer, reuse, with, by)
    (reuse, share, recycle, cache) + (Layer, result, intermediate, computation, Grad)
    (Loss, Grad, blame) + (back, backward) + Layer by Layer
    unless chain rule > forward - back
  cheap: |
    (one, single) > (pass, sweep, go, run) + (all, every, whole) > (Weight, Grad)
    (all, every) > (Weight, Grad) + atonce
    (Cheap, efficient) + (finite difference, numerical, separately, perturb, per Weight, each Weight, onebyone)
    Cost + (Same, about, twice, like) > forward
    unless (backprop, it) (need, require, use) > pass (per, for each) Weight
    unless (backprop, it) (slower, more expensive)
  optimizer: backprop (update, change) Weight

why-test-once:
  honest: |
    (Untouched - once) + (FinalEstimate, Honest)
    (Honest ~ (Score, generalization)) + (keep, stay, give, get, Only, remain, want)
    no Choice + FinalEstimate
    unless once > Optimistic - (more, not, than)
  reuse: |
    (change, Choose, again, repeat, many times, several times, look, peek, reuse, more than once) + (FitsTest & (Optimistic, Overfit, leak, fit, validation), Inflated)
    unless pessimistic
  cost: (Test, testing) > (expensive, costly)
