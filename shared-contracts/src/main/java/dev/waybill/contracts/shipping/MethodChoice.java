package dev.waybill.contracts.shipping;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** The method that one parcel is to go by: its name, or an alias. */
public record MethodChoice(@NotBlank @Size(max = 200) String method) {}
