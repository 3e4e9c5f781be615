version: "2"
linters:
  enable: [bodyclose, errorlint, misspell, nilerr, revive, unconvert, unparam]
  settings:
    misspell:
      locale: US
      ignore-rules: [localisation, orthologue]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T"}]
  exclusions:
    # Closing what was only read, and printing to a buffer that keeps its error.
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
