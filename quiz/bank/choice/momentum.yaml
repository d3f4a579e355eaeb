- id: momentum-steady-step
  prompt: The gradient g stays the same, and α = 0.9. How long do momentum's steps become?
  hint: Each step keeps 0.9 of the last step and adds η·g. When does it stop growing?
  options:
    - text: 10·η·g
      right: true
      why: The step settles at η·g/(1 − α), and 1/(1 − 0.9) = 10.
    - text: 1.9·η·g
      why: That is only the second step. The velocity remembers all the earlier gradients too.
    - text: 0.9·η·g
      why: α multiplies the old velocity, not the new gradient. The steps grow.
    - text: They grow without limit
      why: Each step loses a tenth of the velocity, like friction. The growth stops when that loss equals η·g.

- id: momentum-flipping-gradients
  prompt: Across a ravine, the gradient changes sign at every step. What happens to these gradients in the velocity?
  hint: The velocity is a sum of past gradients, with their signs.
  options:
    - text: They mostly cancel
      right: true
      why: Terms of opposite sign cancel in the sum, so little speed builds up across the ravine.
    - text: They add up
      why: Only gradients of the same sign add up. That happens along the floor of the ravine.
    - text: They reset the velocity to zero
      why: Momentum never resets. It keeps the share α of its velocity at every step.
    - text: They halve that weight's learning rate
      why: That is Rprop's rule. Momentum uses one η for all the weights.
