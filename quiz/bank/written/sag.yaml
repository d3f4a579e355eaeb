- id: why-sag
  core: true
  prompt: Why do we store a gradient for every example in SAG?
  hint: What does one step compute, and what does it move along? What happens to the noise near the optimum?
  points:
    - id: average
      claim: Each step refreshes one stored gradient and moves along the average of all, at the cost of one example.
    - id: linear
      claim: The variance vanishes near the optimum, so a constant step converges linearly on smooth, strongly convex problems.
  answer: >-
    Each step refreshes one stored gradient and moves along the average of all of them, at the cost of one
    example. The variance vanishes near the optimum, so a constant step gives linear convergence on smooth,
    strongly convex problems.
  keywords: [average, variance, linear convergence]
  misconceptions:
    - id: hard-examples
      belief: SAG samples the hard examples more often.
      correction: SAG samples uniformly. The table is there to be averaged.
    - id: undo
      belief: The stored gradients let us undo bad steps.
      correction: Nothing is undone. The stored gradients are averaged to give the direction of each step.

- id: why-sgd-floor
  prompt: Why do we see full gradient descent overtake SGD when we want high accuracy?
  hint: What is left of each method's gradient near the optimum?
  points:
    - id: noise
      claim: SGD's gradients stay noisy at the optimum, so it stalls at a floor or must shrink its steps.
    - id: exact
      claim: Gradient descent uses the exact gradient, so its gap shrinks by a constant factor at each step.
  answer: >-
    SGD's gradients stay noisy at the optimum, so it stalls at a noise floor or must shrink its steps.
    Gradient descent uses the exact gradient, so it has linear convergence: its gap shrinks by a constant
    factor at each step.
  keywords: [noise, linear convergence]
  misconceptions:
    - id: biased
      belief: SGD is biased.
      correction: SGD's gradient is unbiased. Its variance is what keeps it from the optimum.

- id: why-sag-conditions
  prompt: Why do we not use SAG on an endless stream, or expect its fast rate on a neural network?
  hint: What does the table need? What does the proof need?
  points:
    - id: fixed
      claim: SAG stores a gradient for each example and must revisit it, so it needs a fixed, finite data set.
    - id: convex
      claim: Its linear rate needs a smooth, strongly convex objective, and a network's is not convex.
  answer: >-
    SAG stores a gradient for each example and must revisit it, so it needs a fixed, finite data set. Its
    linear convergence needs a smooth, strongly convex objective, and a network's loss is not convex.
  keywords: [finite, strongly convex]
  misconceptions:
    - id: full-pass
      belief: SAG computes the full gradient at every step.
      correction: It computes one example's gradient per step, and reuses the stored ones.
