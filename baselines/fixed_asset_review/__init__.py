"""The reference solver of `fixed_asset_review`, and the cheats that must lose to it."""
