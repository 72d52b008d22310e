package dev.waybill.dashboard.shipping;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.BuyAt;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.MethodRequest;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.dashboard.services.Refused;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A method as it is typed. Its lists have one name on each line, since a name may hold a comma. */
record MethodForm(
        @Nullable CarrierKind carrier,
        @Nullable BuyAt buy,
        @Nullable RateRule rule,
        @Nullable String services,
        @Nullable String collectingServices,
        @Nullable Price maxPrice,
        @Nullable String box,
        @Nullable String aliases,
        boolean takesTheRest) {

    record Price(@Nullable String amount, @Nullable String currency) {}

    MethodRequest toRequest() {
        if (carrier == null) {
            throw Refused.because("Choose who carries the parcels.");
        }
        return new MethodRequest(
                carrier,
                buy,
                rule,
                linesOf(services),
                linesOf(collectingServices),
                highest(),
                box,
                linesOf(aliases),
                takesTheRest);
    }

    private @Nullable Money highest() {
        if (maxPrice == null || maxPrice.amount() == null) {
            return null;
        }
        return new Money(
                maxPrice.amount(),
                Objects.requireNonNullElse(maxPrice.currency(), "").toUpperCase(Locale.ROOT));
    }

    private static List<String> linesOf(@Nullable String text) {
        return text == null
                ? List.of()
                : text.lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList();
    }
}
