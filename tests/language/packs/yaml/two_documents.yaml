params: {a: 1}
---  # error: one document
params: {b: 1}
