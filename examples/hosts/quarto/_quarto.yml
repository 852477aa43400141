# Put hanoi.js beside this file, then run `quarto preview`.
project:
  type: website
website:
  title: Course notes
  navbar:
    left: [index.qmd, counting.qmd]

format:
  html:
    include-in-header:
      text: |
        <script src="/hanoi.js"></script>
        <style>.quarto-dark hanoi-tower { color-scheme: dark; }</style>
    theme:
      light: default
      dark: [default, dark.scss]
