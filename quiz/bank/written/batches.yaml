- id: why-minibatch
  core: true
  prompt: Why do we train on mini-batches instead of the whole training set?
  hint: Think of the soup. What does the pot cost, what does a spoon tell you, and why not one drop?
  points:
    - id: cost
      claim: The exact gradient needs a pass over all N examples for one update; a mini-batch gives many cheap updates.
    - id: unbiased
      claim: The mini-batch gradient is an unbiased estimate of the full gradient.
    - id: variance
      claim: "Averaging M examples has lower variance than a single example: a trade-off between variance and computation."
  answer: >-
    The exact gradient needs a pass over all N examples for one update, while mini-batches give many cheap
    updates. A random mini-batch is an unbiased estimate of the full gradient. It also has lower variance than
    a single example, so it is a good trade-off between variance and computation.
  keywords: [unbiased, variance, trade-off]
  misconceptions:
    - id: biased
      belief: The mini-batch gradient is biased.
      correction: "It is noisy, but unbiased: over random batches, its average is the full gradient."
    - id: exact
      belief: A mini-batch gives the exact gradient, without any noise.
      correction: Each batch is wrong by some noise. Only the average over batches is exact.
    - id: one-class
      belief: Each mini-batch holds one class, so the network learns one class at a time.
      correction: A good batch is a random mix of all the classes. That is why we shuffle.

- id: why-shuffle
  core: true
  prompt: Why do we shuffle the training set before every epoch?
  hint: What would a batch hold if all the cats were stored before all the dogs?
  points:
    - id: order
      claim: Stored order can be sorted or correlated, so consecutive examples would make one-sided batches.
    - id: representative
      claim: Random batches represent the whole set, so each batch gradient is an unbiased estimate.
  answer: >-
    The data may be stored sorted by class, so consecutive examples would make one-sided batches. After
    shuffling, each batch is a random sample that represents the whole set, so its gradient is unbiased.
  keywords: [random, unbiased]
  misconceptions:
    - id: augments
      belief: Shuffling creates new training examples.
      correction: The examples stay the same. Only their order, and so the batches, change.

- id: why-empirical-risk
  core: true
  prompt: Why do we minimize the empirical risk rather than the true risk?
  hint: What would you need to know to compute the true risk? What do you have instead?
  points:
    - id: unknown
      claim: The data distribution is unknown, so the true risk cannot be computed.
    - id: average
      claim: The average loss over the training examples estimates that expectation.
  answer: >-
    The true risk is the expected loss over the data distribution, which is unknown, so we cannot compute it.
    The average loss over the training examples is an estimate of that expectation, so we minimize it instead.
  keywords: [distribution, expectation, estimate]
  misconceptions:
    - id: prevents-overfitting
      belief: Minimizing the empirical risk prevents overfitting.
      correction: "It is the cause of overfitting: the training average can fall while the true risk rises."
    - id: convex
      belief: The empirical risk is convex.
      correction: For a neural network, neither risk is convex. We use the empirical risk because we can compute it.

- id: why-minus-gradient
  prompt: Why do we step in the direction opposite to the gradient?
  hint: Which way does the gradient point on a hillside?
  points:
    - id: uphill
      claim: The gradient points in the direction in which the error rises fastest.
    - id: downhill
      claim: So a small step the opposite way lowers the error.
  answer: >-
    The gradient points in the direction in which the error rises fastest. So a small step in the opposite
    direction lowers the error.
  keywords: [gradient, error]
  misconceptions:
    - id: at-minimum
      belief: The negative gradient points straight at the minimum.
      correction: It only points downhill from where you stand. In a ravine, that is mostly towards the other wall.

- id: why-rate-limit
  prompt: Why do we see gradient descent diverge when the learning rate is above 2/c, where c is the curvature?
  hint: Where does one step land? How steep is it there?
  points:
    - id: overshoot
      claim: The step jumps over the minimum and lands further away than it started.
    - id: grows
      claim: The gradient is larger there, so each step is longer than the last and the error keeps growing.
  answer: >-
    Each step jumps over the minimum and lands further away than it started. The gradient is larger there, so
    the next step is even longer and the error keeps growing.
  keywords: [minimum, gradient]
  misconceptions:
    - id: noise
      belief: The divergence is caused by mini-batch noise.
      correction: It happens with the exact gradient too. The step is simply too long for the curvature.

- id: why-count-examples
  prompt: Why do we compare batch sizes by examples processed, and not by the number of updates?
  hint: Is one update of the pot as much work as one update of the drop?
  points:
    - id: cost
      claim: "Updates differ in cost: a full-batch update uses N examples, a stochastic one only one."
    - id: fair
      claim: Examples processed measure the work done, so the comparison is fair.
  answer: >-
    Updates differ in cost: a full-batch update uses all N examples, and a stochastic update uses only one.
    The number of examples processed measures the real computation, so the comparison is fair.
  keywords: [cost, computation]
  misconceptions:
    - id: same-thing
      belief: An epoch is the same as an iteration.
      correction: An iteration is one update. An epoch is one pass over the data, with ⌈N/M⌉ updates.

- id: why-1563-updates
  prompt: Why do we get 1563 updates in an epoch with 50,000 examples and batches of 32?
  hint: Divide first. What happens to the examples that are left?
  points:
    - id: divide
      claim: "An epoch uses every example once, with one update per batch: 50,000/32 = 1562.5."
    - id: remainder
      claim: The 16 examples left over form one last, shorter batch, so we round up.
  answer: >-
    An epoch uses every example once, with one update per batch, and 50,000/32 = 1562.5. After 1562 full
    batches, the 16 examples left over form one last short batch, so we round up.
  keywords: [epoch, batch]
  misconceptions:
    - id: dropped
      belief: The last examples are thrown away.
      correction: Dropping them would give 1562 updates. They form a short last batch.
