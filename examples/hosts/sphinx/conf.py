# Put hanoi.js in _static/, then run `sphinx-build . _build`.
project = "Course notes"
html_theme = "furo"

html_static_path = ["_static"]
html_js_files = ["hanoi.js"]
html_css_files = ["hanoi.css"]
