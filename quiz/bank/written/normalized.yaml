- id: why-normalize-online
  core: true
  prompt: Why do we normalize features inside the online update instead of preprocessing them?
  hint: What do features in different units do to SGD? What do you know about a stream in advance?
  points:
    - id: scale
      claim: "SGD is sensitive to feature scale: features of very different sizes slow it or break it."
    - id: stream
      claim: In a stream the data is not all available beforehand, so the scales must be tracked as examples arrive.
  answer: >-
    SGD is sensitive to feature scale: features of very different sizes make it slow or make it diverge. In a
    stream we do not have all the data beforehand, so the scales must be tracked as the examples arrive.
  keywords: [scale, stream]
  misconceptions:
    - id: batch-norm
      belief: It reduces internal covariate shift in the hidden layers.
      correction: That is said of batch normalization. This method rescales the input features of a linear model.

- id: why-units-break-sgd
  prompt: Why do we see SGD break when we change the units of one feature?
  hint: What happens to the error surface along that feature's weight? Can one η still serve all?
  points:
    - id: curvature
      claim: If a feature gets c times larger, the curvature along its weight gets c² times larger.
    - id: one-rate
      claim: "No single learning rate then suits all the weights: it diverges on one or crawls on the others."
  answer: >-
    If a feature gets c times larger, the curvature along its weight gets c² times larger. No single learning
    rate then suits all the weights: it is too large for that weight or too small for the others.
  keywords: [curvature, learning rate]
  misconceptions:
    - id: information
      belief: Changing the units loses information.
      correction: The information is the same, and so is the best model. Only the shape of the error surface changes.

- id: why-shrink-weight
  prompt: Why do we shrink a weight when its feature reaches a new largest value?
  hint: Under which scale was the weight learned? What would the next prediction be?
  points:
    - id: old-scale
      claim: The weight was learned when the feature seemed smaller, so it is too large for the new scale.
    - id: prediction
      claim: Without the correction, the large value times that weight would give a huge prediction.
  answer: >-
    The weight was learned when the feature seemed smaller, so it is too large for the new scale. Without the
    correction, the large value times that weight would give a huge prediction.
  keywords: [scale, prediction]
  misconceptions:
    - id: regularizes
      belief: The shrinking is regularization against overfitting.
      correction: It is a change of units. It happens only when a feature sets a new maximum.
