# The story books and the reputation track are not in the rulebook (NON-G23 to NON-G25). All of this is our own.
stand_in: true

params:
  reputation_track:
    help: The VP printed on the spaces from 1 up; 0 where there are none. It is known only that 5 scores 2.
    value: [0, 1, 0, 2, 0, 4, 0, 6, 0, 9]

components:
  chapter_book:
    chapter_1:
      label: "Chapter 1: The Road Home"
      chapter: 1
      opening: The old roads are open again, and nobody knows what has moved in beside them.
    chapter_2:
      label: "Chapter 2: The Long Rain"
      chapter: 2
      opening: The rivers are out, and the floods leave things behind. Everyone starts with a shell.
      changes: gain 1 shell
    chapter_3:
      label: "Chapter 3: The Wandering Fair"
      chapter: 3
      opening: A fair has scattered itself across the land. Everyone starts with 2 more coins.
      changes: gain 2 coin
    chapter_4:
      label: "Chapter 4: The Waking Engines"
      chapter: 4
      opening: Machines that slept for an age have gone back to work. Everyone starts with a tool.
      changes: gain 1 tool
    chapter_5:
      label: "Chapter 5: The White Winter"
      chapter: 5
      opening: The cold comes early. Everyone starts with 2 hearts fewer, and 1 XP.
      changes: |
        lose 2 heart
        gain 1 experience
    chapter_6:
      label: "Chapter 6: The Second Star"
      chapter: 6
      opening: A new light hangs in the sky, a little larger each night. Everyone starts with a book.
      changes: gain 1 book

  story_item:
    robot_y9:
      label: Robot Y9
      text: Gain 1 coin in each production.
      ability: {after: produce, do: gain 1 coin}
