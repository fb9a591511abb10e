- name: Wicks
- name: Green Vials
  formerly: {Vials: 1}
- name: Slabs
