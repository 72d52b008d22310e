package dev.waybill.contracts.shipping;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.contracts.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shipping method. {@link MethodRequest} explains its fields.
 *
 * @param version its {@code ETag}, without the quotes
 */
public record MethodView(
        String name,
        CarrierKind carrier,
        BuyAt buy,
        @Nullable RateRule rule,
        List<String> services,
        List<String> collectingServices,
        @Nullable Money maxPrice,
        @Nullable String box,
        List<String> aliases,
        @JsonProperty("default") boolean isDefault,
        long version) {}
