object:
  typed_name: polystack_object_store_object
