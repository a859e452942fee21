allocation: What one consumer holds of resource providers' inventories.
resource_class: A custom kind of countable resource.
resource_provider: A source of resources, such as a compute host.
resource_provider_inventory: How much of one resource class a provider has.
resource_provider_trait: All traits of a resource provider.
trait: A custom quality that resource providers can have.
