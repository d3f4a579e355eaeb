why-validation:
  leak: |
    (Choose, Choice, otherwise) + Inflated
    unless (pessimistic, too high, look worse)
    unless (tune, Choose) on Test > (fine, harmless, honest, unbiased, !bias) - not
    unless Choose (by, on) validation > (make, cause) > Test > optimistic
  final: |
    Test >> Untouched + (assessment, evaluation, end, final, last, FinalEstimate, Honest, generalization)
    (Untouched, save, keep) + (end, final, last) + (FinalEstimate, Honest, Unseen, Test)
    unless Validation > (must, should) > (Untouched - Test)
    unless Test > (can, may, should) > (reuse, many times, repeatedly, often) - not
    unless (training, dataset) (set give, give) > Honest
  better-data: Validation > (bigger, larger, cleaner)
  no-labels: Test > no label

why-early-stopping:
  overfit: |
    Overfit
    Training > Shrink + Unseen > (Grow, worse)
    (worse, Loss Grow, degrade, deteriorate) ~ (Unseen - validation)
    unless underfit
    unless Training Loss Grow + Unseen > Shrink
    unless (longer, more) train > (Prevent, Shrink) > Overfit
    unless overfit (not involved, Dismissed, never happen)
  monitor: |
    Validation + (stop, halt, save, restore, go back, checkpoint, Choose, quit, return, roll back, keep > (Weight, Net, version, best), call it) + (lowest, Minimum, best, Grow, worse, !Learn, stop Learn, stop Shrink, !Shrink, plateau, patience, peak, turn up, bottom out)
    (watch, monitor, track, check, follow, measure, look, eye) ~ Validation & (stop, save, keep, restore, go back, checkpoint, quit, return) + (lowest, Minimum, best, Grow, worse, !Learn, stop Learn, !Shrink, patience, turn, bottom out)
    unless Validation Loss > (maximum, highest, largest, worst)
    unless stop > when > Training Loss > (Minimum, lowest, Nil) - Validation
    unless stop > Validation Loss (start, begin) to Shrink
  training-loss: stop > Training Loss > Nil

why-he-xavier:
  variance: |
    (Variance, Size, loud, volume, signal, activation, output, strong) + (Same, Constant, as > as, !change) + (layer, depth, through, throughout, Net, bottom to top, all way, input)
    (fanin, number of (input, connection, neuron), "2/n", "1/n") & (Variance, Size, Activation) ~ (Same, Constant)
    unless variance (Grow, Shrink) > Layer - (otherwise, without, not, if, Prevent) + (they, he, xavier) make
    unless Weight (larger, bigger) > more input
    unless (make, let) variance > (differ, Shrink, Grow) - (otherwise, without, not, wrong, bad)
    unless (all, every) Weight > to same
  vanish: |
    (Vanish, Shrink, tiny) + (Diverge, Grow, huge) + (Activation, Layer, deep, depth, they, it, otherwise)
    unless without >> (never, not) (Vanish, Diverge)
    unless (he, xavier, scaling, they) (make, cause) > Activation > (Vanish, Diverge) - (not, neither, sure, bad, wrong, poor, naive)
    unless with this scaling > (Vanish, Diverge) - (not, neither)
    unless (Vanish, Diverge) > (anyway, as they should)
    unless (Vanish, Diverge) > nothingto
  symmetry: symmetry
  pretrained: pretrained, pre trained, (start, begin) > (close to, near) (optimum, solution, minimum)

why-split:
  unseen: |
    Training + (Optimistic, Overfit, !tell, !show, say nothing) + (Score, Net, Data)
    unless Training Loss (honest, fair, reliable, enough)
    unless unseen Data (too optimistic, optimistic)
  roles: |
    Validation ~ (Choose, Choice, stop, guide) & Test ~ (final, end, last, once, FinalEstimate, report)
    (one, first) + (Choose, Choice) + (final, end, last) + (Learn, fit, Weight)
    unless Test (Choose, to Choose, for Choose, used to Choose, used for Choose)
    unless (validation, test) (set fit, fit) Weight
  speed: (train, training) faster

why-cross-validation:
  noisy: |
    (Small, Single, few) + (Validation, split) + (Noisy, !Reliable, luck, lucky, unlucky, chance, depend)
    Average + (fold, k, split, run, Score, round) + (Reliable, LessNoise)
    unless Average > MoreNoise
  reuse: |
    (Each, all) (Example, Data, fold, part, piece) + (Validation, Test) + (Training, turn, once, both)
    unless Each Example > Only > Training - Validation
    unless in same run
  new-data: (create, generate) > (new, more) Data

why-output-layer:
  range: |
    (output, Prediction) + (Same, fit, suit, Right, agree, correspond) ~ (range, form, type, kind, shape, format, domain)
    unless regression > (need, output, give) probability
  choice: |
    (softmax, sigmoid) ~ (Class, classification, probability, binary) & (linear, identity, no activation) ~ (regression, real, number, continuous, price)
    unless (softmax, sigmoid) for regression
    unless linear > for classification - (softmax, sigmoid)
    unless regression (get, use, need) softmax
    unless (sigmoid, softmax) (go with, with) regression
  softmax-regression: softmax for regression

why-relu:
  saturate: |
    (sigmoid, tanh, they) + (saturate, flat, flatten, squash, Grad ~ (Small, Vanish, Shrink), 0.25) - relu
    unless relu (saturate, cause Vanish, make Grad Vanish)
    unless (sigmoid, tanh) (never, not) saturate
  slope: |
    (relu, it, positive) + (Grad ~ (one, Constant)) + (positive, active, above Nil, relu)
    relu > !(saturate, Shrink, squash, flatten)
    unless Grad Nil for positive
    unless (sigmoid, tanh) (has, have) Grad (one, of one)
  bounded: relu > between Nil and one

why-batch-norm:
  standardize: |
    (normalize, standardize, rescale, keep, fix) > (Activation, distribution) + (mean, Variance, Same, range, scale, statistic)
    unless normalize weight
    unless unit mean, Nil variance - mean
  stable: |
    (Learn, converge, optimization, Grad) ~ (Fast, Reliable, easier, stabilize)
    unless (make, so) Learn (slower, less stable, unstable) - without
  weights: normalize weight

why-likelihood:
  probable: |
    (Data, Label, observed, saw) > (most, more, as, maximally) (probable, likely, plausible)
    unless Data > (least, less) (probable, likely)
    unless maximize negative log
  matches: |
    (Squared, mse) ~ (gaussian, normal, regression) & crossentropy
    (Right, match, Suit) ~ Loss + (task, problem, noise, distribution, output)
    unless crossentropy for (gaussian, regression)
    unless (mse, squared error) for (classification, Class)
    unless (gaussian, regression) > (lead, give, arrow, get) > crossentropy - (Squared, mse)
    unless squared error for Class
  no-overfit: Prevent > overfit

why-weight-decay:
  penalty: |
    (penalize, penalty, punish, discourage, cost, tax, fine, charge, Prevent) ~ (Big ~ Weight, Size ~ Weight, Squared ~ Weight)
    unless (penalize, punish) Small Weight
    unless (reward, encourage, favour) Big Weight
    unless (make, push) Weight (Big, Grow, away)
  simpler: |
    LessOverfit
    unless MoreOverfit
    unless (larger, bigger) Weight (give, make) (smoother, simpler)
    unless Small Weight give (rougher, more complex)
  rate: Shrink lr

why-dropout:
  random: |
    Random + Neuron + (off, drop, remove, Nil, disable, deactivate, silence, mute, kill, hide, missing)
    !(rely, depend, count on, lean) + (Neuron, other, others, each other)
    unless (make, help, encourage) > Neuron > (rely, depend) - (not, less)
  overfit: |
    LessOverfit
    unless MoreOverfit
  permanent: permanently, forever

why-backprop:
  chain: |
    (reuse, share, recycle, cache) + (Layer, result, intermediate, computation, Grad)
    unless chain rule > forward - back
  cheap: |
    (one, single) > (pass, sweep, go, run) + (all, every, whole) > (Weight, Grad)
    Cost + (Same, about, twice, like) > forward
    unless (backprop, it) (need, require, use) > pass (per, for each) Weight
    unless (backprop, it) (slower, more expensive)
  optimizer: backprop (update, change) Weight

why-test-once:
  honest: |
    (Untouched - once) + (FinalEstimate, Honest)
    unless once > Optimistic - (more, not, than)
    unless Data that (influence, guide) (Choice, all)
  reuse: |
    (change, Choose, again, repeat, many times, several times, look, peek, reuse, more than once) + (FitsTest & (Optimistic, Overfit, leak, fit, validation), Inflated)
    unless pessimistic
  cost: (Test, testing) > (expensive, costly)
