version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - nilerr
    - unconvert
    - unparam
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The grader's tests hold students' typos on purpose.
      - path: quiz/.*_test\.go
        linters: [misspell]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
