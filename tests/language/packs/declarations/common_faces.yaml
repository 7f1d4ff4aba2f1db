enums: {time: [day, night]}
kinds:
  coin:
    by_face:
      night: {label: Tails}  # error: has only one face
  card:
    faces: time
    by_face:
      night: {copies: 2}  # error: belongs on each component
  tile:
    faces: time
    by_face:
      nite: {label: Back}  # error: has no member named
