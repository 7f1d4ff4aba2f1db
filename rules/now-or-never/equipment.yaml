# The equipment that the rulebook describes. Its numbers, and the other equipment, are in sheets/equipment.csv.

state:
  hearts_due: {per: equipment, start: 0, help: Hearts that an Arzian Helmet holds back until the damage is taken.}

components:
  equipment:
    basic_armour: {colour: blue, defense: 1}
    crystal_shield:
      label: Crystal Shield
      text: One more mana slot.
      ability: {modify: max_mana, add: 1}
    arzian_helmet:
      label: Arzian Helmet
      text: Gain 1 heart whenever you roll a 4 in a fight.
      abilities:
        early:
          after: roll_die
          when: result == 4 and during(combat)
          do: |
            if heart < max_hearts: gain 1 heart
            else: self.hearts_due += 1
        late:
          after: exchange_blows
          when: self.hearts_due > 0
          do: |
            if heart > 0: gain self.hearts_due heart
            self.hearts_due = 0
    vampire_knife:
      label: Vampire Knife
      text: When it is rolled, gain 1 mana.
      colour: red
      when_rolled: gain 1 mana
    azure_gloves:
      label: Azure Gloves
      text: With an Azure Cloak, one more mana slot.
      ability:
        modify: max_mana
        when: position(self, tokens where it is azure_gloves) <= count(tokens where it is azure_cloak)
        add: 1
    azure_cloak:
      label: Azure Cloak
      text: With Azure Gloves, one more mana slot.
