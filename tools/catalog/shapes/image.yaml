image:
  noise: [file]
  attributes:
    kernel_id: {name_argument: ""}
    ramdisk_id: {name_argument: ""}
