- id: why-importance-aware
  core: true
  prompt: Why do we use importance-aware updates instead of multiplying the gradient by the example's weight?
  hint: Where can one very heavy example push the prediction? What should a weight of h be equal to?
  points:
    - id: overshoot
      claim: A multiplied gradient can carry the prediction past the label; the importance-aware step never does (safety).
    - id: invariance
      claim: One update of weight h equals several smaller updates whose weights sum to h (invariance).
  answer: >-
    A gradient multiplied by a large weight can carry the prediction past the label, while the
    importance-aware step never does: this is safety. Also, one update of weight h equals several smaller
    updates whose weights sum to h: this is invariance.
  keywords: [safety, invariance]
  misconceptions:
    - id: features
      belief: Importance-aware updates pick the most important features.
      correction: The importance belongs to an example, not to a feature. It says how many copies the example counts as.

- id: why-importance-large-rate
  prompt: Why do we see importance-aware updates survive a huge learning rate, when plain SGD overflows?
  hint: Follow the prediction for one example. Where does each method leave it?
  points:
    - id: plain
      claim: A plain step that is too long overshoots the label, and the error grows at every step.
    - id: limit
      claim: The importance-aware step is the limit of many tiny steps, so it slows down and never passes the label.
  answer: >-
    A plain step that is too long overshoots the label, so the error grows at every step. The importance-aware
    update acts like many tiny steps, which shrink as the error shrinks, so it never passes the label.
  keywords: [overshoot, label]
  misconceptions:
    - id: clipping
      belief: The importance-aware update clips the gradient.
      correction: Nothing is clipped. The update follows the gradient as it shrinks along the way.

- id: why-importance-still-tune
  prompt: Why do we still tune the learning rate of an importance-aware update?
  hint: It cures overshoot only. What is left at the two extremes of η?
  points:
    - id: small
      claim: A rate that is too small still learns slowly.
    - id: large
      claim: A huge rate fits each example exactly, noise included.
  answer: >-
    A learning rate that is too small still makes learning very slow. A huge one fits each example exactly, so
    the model chases the noise.
  keywords: [learning rate, noise]
  misconceptions:
    - id: diverges
      belief: A huge rate makes the importance-aware update diverge.
      correction: It stays stable at any rate. It only follows the latest example too closely.
