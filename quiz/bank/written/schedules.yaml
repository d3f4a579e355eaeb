- id: why-decay
  core: true
  prompt: Why do we decay the learning rate during training?
  hint: What do we need far from the minimum, and what do we need close to it?
  points:
    - id: early
      claim: Large steps early make fast progress.
    - id: late
      claim: Small steps late shrink the jitter, so the weights settle at the minimum.
  answer: >-
    Early in training, a large learning rate makes fast progress. Later, small steps reduce the noise, so the weights
    settle at the minimum instead of jumping around it.
  keywords: [learning rate, noise, minimum]
  misconceptions:
    - id: weight-decay
      belief: Decay pulls the weights towards zero, like L2 regularization.
      correction: That is weight decay. Learning-rate decay shrinks the steps, not the weights.

- id: why-one-over-t
  core: true
  prompt: Why do we treat 1/t as the classic decay rule of stochastic approximation?
  hint: "Think of two sums: the sum of the steps, and the sum of their squares."
  points:
    - id: reach
      claim: The steps shrink slowly enough that their sum is unbounded, so any distance can be covered.
    - id: quiet
      claim: They shrink fast enough (their squares have a finite sum) that the noise dies out.
  answer: >-
    The steps shrink slowly enough that their sum is infinite, so the weights can travel any distance. The sum
    of their squares is finite, so the noise dies out and SGD converges.
  keywords: [sum, noise, converge]
  misconceptions:
    - id: fastest
      belief: 1/t is the fastest-decaying schedule.
      correction: It is a slow one. Exponential decay falls much faster, and can stop short of the minimum.

- id: why-warmup
  core: true
  prompt: Why do we warm the learning rate up at the start of training?
  hint: What are the weights like at the start? What does Adam know at the start?
  points:
    - id: wild
      claim: At first the weights are random and gradients large, so a full step could destabilize training.
    - id: statistics
      claim: An adaptive optimizer has not yet gathered reliable gradient statistics.
  answer: >-
    At the start the weights are random and the gradients are large, so a full step could make training
    unstable. An adaptive optimizer such as Adam also has no reliable gradient statistics yet.
  keywords: [random, unstable, statistics]
  misconceptions:
    - id: restarts
      belief: Warm-up resets the learning rate periodically.
      correction: "Those are warm restarts. Warm-up happens once: the rate rises from near 0 at the start."
    - id: starts-high
      belief: Warm-up starts at a very high learning rate.
      correction: It starts near 0 and rises to the full rate.

- id: why-schedule-with-adam
  core: true
  prompt: Why do we still use a learning-rate schedule with Adam?
  hint: Adam and the schedule control two different things. Which is per weight, and which is over time?
  points:
    - id: per-weight
      claim: Adam only scales the step of each weight relative to its own gradients.
    - id: global
      claim: The schedule sets the overall step size over time, which Adam does not shrink by itself.
  answer: >-
    Adam only scales the step of each weight relative to that weight's own gradients. It does not shrink the
    global learning rate by itself, so we need a schedule to lower the overall step size over time.
  keywords: [global, learning rate]
  misconceptions:
    - id: betas
      belief: The schedule changes β₁ and β₂.
      correction: The schedule changes only η. The betas stay fixed.

- id: why-not-small-rate
  prompt: Why do we not simply use a very small learning rate from the start?
  hint: How long would the trip take? What happens on flat ground?
  points:
    - id: slow
      claim: Tiny steps make slow progress, so training takes far too long.
    - id: stuck
      claim: The weights stall on plateaus or stay in shallow local minima.
  answer: >-
    Tiny steps make very slow progress, so training takes far too long. The weights can also get stuck on a
    plateau or in a shallow local minimum.
  keywords: [plateau, local minimum]
  misconceptions:
    - id: diverges
      belief: A very small learning rate makes training diverge.
      correction: A rate that is too large diverges. A small one is stable, but slow.

- id: why-cosine
  prompt: Why do we use cosine annealing as a learning-rate schedule?
  hint: Describe the start, the middle and the end of the curve.
  points:
    - id: high
      claim: It keeps the rate high at first, for fast progress.
    - id: smooth
      claim: It falls smoothly, with no sudden drops to place.
    - id: zero
      claim: It reaches almost zero at the end, so the weights settle.
  answer: >-
    Cosine annealing keeps the learning rate high at first, for fast progress. It then falls smoothly, with no
    sudden drops. It reaches almost zero at the end, so the weights settle.
  keywords: [learning rate, smooth]
  misconceptions:
    - id: waves
      belief: The cosine makes the rate go up and down.
      correction: Annealing uses half a wave, so the rate only falls. Raising it again is called a warm restart.

- id: why-loss-drops
  prompt: Why do we see the loss fall suddenly each time step decay lowers the learning rate?
  hint: Why had the loss stopped falling before the drop?
  points:
    - id: floor
      claim: Before the drop, the weights bounce in a noise ball, which holds the loss at a floor.
    - id: shrink
      claim: A smaller rate shrinks the ball, so the weights get closer to the minimum.
  answer: >-
    Before the drop, the weights bounce around the minimum in a noise ball, so the loss cannot fall further. A
    smaller rate shrinks the ball, and the weights get closer to the minimum.
  keywords: [noise ball, minimum]
  misconceptions:
    - id: new-minimum
      belief: The drop makes the weights jump to a new minimum.
      correction: They stay at the same minimum. They just jitter less around it.
    - id: multiplied
      belief: The loss is multiplied by the learning rate.
      correction: The loss does not contain η. It falls because the weights really get closer to the minimum.
