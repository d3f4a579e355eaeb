- id: why-ravine-slow
  core: true
  prompt: Why do we get slow progress from plain gradient descent in a ravine?
  hint: One learning rate must serve two directions. Which direction limits it, and which one suffers?
  points:
    - id: steep
      claim: "The steep direction limits the learning rate: a larger one zigzags or diverges."
    - id: flat
      claim: With that rate, steps along the flat direction are tiny.
  answer: >-
    The steep direction forces a small learning rate, because a larger one zigzags between the walls or
    diverges. With that small rate, the steps along the flat direction are tiny.
  keywords: [steep, flat, learning rate]
  misconceptions:
    - id: minima
      belief: A ravine is full of local minima.
      correction: A ravine can have just one minimum. The trouble is the very different curvature of its two directions.

- id: why-momentum
  core: true
  prompt: Why do we add momentum to gradient descent?
  hint: What happens to gradients that agree, and to gradients that keep changing sign?
  points:
    - id: accumulate
      claim: Past gradients that point the same way add up, which speeds up progress along the valley.
    - id: cancel
      claim: Gradients that flip sign cancel, which damps the oscillation across it.
  answer: >-
    Momentum keeps a velocity, in which past gradients that point the same way add up, so we move faster along
    the valley. Gradients that flip sign cancel, which damps the oscillation across it.
  keywords: [velocity, oscillation]
  misconceptions:
    - id: per-weight
      belief: Momentum gives every weight its own learning rate.
      correction: Adaptive methods do that. Momentum uses one η for all weights and changes the direction of the step.
    - id: global
      belief: Momentum guarantees the global minimum.
      correction: It can roll through a shallow minimum, but it guarantees nothing.

- id: why-smaller-rate-momentum
  core: true
  prompt: Why do we use a smaller learning rate with momentum?
  hint: How long do the steps become if the gradient stays the same? Can a heavy ball stop at once?
  points:
    - id: amplify
      claim: Velocity builds up, so the effective step grows to η/(1 − α), ten times for α = 0.9.
    - id: overshoot
      claim: Inertia makes the weights overshoot and swing around the minimum.
  answer: >-
    The velocity builds up, so the effective step grows to η/(1 − α), which is ten times η for α = 0.9. With
    too large a rate, inertia makes the weights overshoot the minimum and swing around it.
  keywords: [velocity, effective step, overshoot]
  misconceptions:
    - id: sum-to-one
      belief: The learning rate and α must add up to one.
      correction: They are two separate knobs. α sets how much of the velocity is kept.

- id: why-heavy-ball
  prompt: Why do we compare momentum to a heavy ball?
  hint: What does the update keep from the last step? What does the gradient change?
  points:
    - id: inertia
      claim: It keeps most of its previous velocity, as a ball with inertia keeps rolling.
    - id: force
      claim: "The gradient acts as a force: it changes the velocity, not the position directly."
  answer: >-
    Momentum keeps most of its previous velocity, as a heavy ball keeps rolling by inertia. The gradient acts
    as a force, which changes the velocity and not the position directly.
  keywords: [velocity, inertia]
  misconceptions:
    - id: never-overshoots
      belief: A heavy ball stops exactly at the minimum.
      correction: Inertia carries it past the minimum, and it swings back.

- id: why-alpha-below-one
  prompt: Why do we keep the momentum coefficient α below 1?
  hint: What does a ball do in a bowl with no friction?
  points:
    - id: fade
      claim: With α below 1, old gradients fade, as with friction, and the velocity stays bounded.
    - id: swing
      claim: With α at 1 or more, the weights swing for ever or diverge, and never settle.
  answer: >-
    With α below 1, old gradients fade away, which acts like friction, and the velocity stays bounded. With
    α = 1 the weights would swing for ever and never settle.
  keywords: [friction, velocity]
  misconceptions:
    - id: probability
      belief: α is a probability.
      correction: α is the share of the velocity that is kept at each step.

- id: why-slide-form-differs
  prompt: Why do we say that the slides' momentum formula differs from the velocity form?
  hint: How far back does each form remember?
  points:
    - id: one
      claim: The slides' form remembers only the one previous gradient.
    - id: all
      claim: The velocity holds all past gradients, with fading weights, so speed builds up.
  answer: >-
    The slides' form remembers only the one previous gradient. The velocity holds all past gradients with
    fading weights, so it can build up speed.
  keywords: [velocity, gradient]
  misconceptions:
    - id: same
      belief: The two forms are the same algorithm.
      correction: They are different. On the ravine at η = 0.05 and α = 0.9, the slides' form diverges and the velocity form converges.
