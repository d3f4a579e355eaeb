why-importance-aware:
  overshoot: |
    Overshoot + (other side, can, Label, Prediction, Example, Weight, h, Grad, multiply, aware, Big, it)
    !(Overshoot, cross, pass) + (Label, Prediction)
    unless (importance aware, aware) > (can, may, could) Overshoot - (not, never)
    unless (importance aware, aware) (Step Overshoot, Overshoot)
    unless multiply Grad (safe, never)
    unless (multiply, multiplication, plain) (never, always stop)
    unless multiply Grad (never, always stop)
  invariance: |
    (Same, as if, add up) + (weight, h, importance, once, one, Single) + (twice, several, two, three, five, 5, ten, 100, hundred, h, k, n, many, multiple, times, copy, repeat, split, smaller, half, separate, consecutive, piece, tiny) ~ (Step, Example, it, weight, see, show, h, once, row)
    unless (Step, h) > !(equal, equals, same, equivalent) + (importance aware, aware) - (multiply, plain, naive)
    unless (aware, importance aware) > (lose, break, lack)
    unless weight h > (stronger, weaker, different result) - (multiply, plain, naive, not)
  features: (which, important) Feature

why-importance-large-rate:
  plain: |
    (Sgd, plain, ordinary, normal, Big) + Overshoot & (Grow, Diverge, worse, further, bigger, larger)
    (Sgd, plain) >> Overshoot
    unless (Sgd, plain Step) (never, not) Overshoot
    unless Step too short
  limit: |
    (stop, slow, at most, saturate, approach) > Label
    (ode, differential equation, integrate, flow) + (Step, Grad)
    unless aware > (can, may) Overshoot
    unless plain Step limit
  clipping: clip

why-importance-still-tune:
  small: |
    Small >> (Slow, undershoot, Stall, little progress, underfit, long)
    unless Small Rate > Fast - (not, Big)
    unless Small Rate (cost nothing, Dismissed, fine)
  large: |
    Big >> (Overfit, Noisy, (fit, match, jump, follow, copy, trust) > (Each, last, latest, current) Example, Forget)
    unless too Small (fit, chase) > (Example, Noisy)
    unless Big Rate (prevent, ignore, remove) > Noisy
  diverges: Big Rate > (make, cause) > diverge
