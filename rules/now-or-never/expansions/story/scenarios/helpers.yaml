# Shared by the story scenarios.

state:
  previewed: {type: list of story_choice, start: "[]"}

rules:
  note_each_preview: {before: preview, do: "previewed = previewed + [choice]"}
