package dev.waybill.contracts.shipping;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.contracts.Money;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a shipping method should be.
 *
 * @param buy on arrival by default
 * @param rule by default the cheapest, and the fastest for an express order
 * @param services such as {@code Priority} or {@code USPS Priority}; any by default
 * @param collectingServices those that collect cash on delivery; a parcel that is paid for so gets no other
 * @param maxPrice above which nothing is bought until a person agrees
 * @param box for a parcel that nobody has packed; by default the one in the settings
 * @param aliases other names by which orders ask for it
 * @param isDefault whether it takes the orders that name no method
 */
public record MethodRequest(
        @NotNull CarrierKind carrier,
        @Nullable BuyAt buy,
        @Nullable RateRule rule,
        @Size(max = 50) @Nullable List<@NotBlank @Size(max = 100) String> services,
        @Size(max = 50) @Nullable List<@NotBlank @Size(max = 100) String> collectingServices,
        @Valid @Nullable Money maxPrice,
        @Size(max = 100) @Nullable String box,
        @Size(max = MethodRequest.MOST_ALIASES) @Nullable List<@NotBlank @Size(max = 200) String> aliases,
        @JsonProperty("default") boolean isDefault) {

    public static final int MOST_ALIASES = 200;
}
