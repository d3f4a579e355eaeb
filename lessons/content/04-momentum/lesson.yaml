format: 1
part: first
pages:
  - id: recap
    kind: recap
    teaches: [why-ravine-slow, why-momentum, why-smaller-rate-momentum]
