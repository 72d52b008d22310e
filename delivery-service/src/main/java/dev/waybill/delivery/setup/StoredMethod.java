package dev.waybill.delivery.setup;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.BuyAt;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.MethodRequest;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Names;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "shipping_methods")
class StoredMethod extends Edited {

    @Id
    private String key = "";

    private String name = "";

    @Enumerated(EnumType.STRING)
    private CarrierKind carrier = CarrierKind.OWN_FLEET;

    @Enumerated(EnumType.STRING)
    private BuyAt buy = BuyAt.ON_ARRIVAL;

    @Enumerated(EnumType.STRING)
    private @Nullable RateRule rule;

    private String[] services = {};
    private String[] collectingServices = {};
    private @Nullable String maxPrice;
    private @Nullable String currency;

    @ManyToOne
    private @Nullable StoredBox box;

    private String[] aliases = {};
    private boolean isDefault;

    protected StoredMethod() {}

    StoredMethod(String name) {
        this.key = Names.keyOf(name);
        this.name = name;
    }

    String name() {
        return name;
    }

    boolean isDefault() {
        return isDefault;
    }

    /** Of its name and of its aliases. */
    Set<String> keys() {
        return Stream.concat(Stream.of(key), Stream.of(aliases).map(Names::keyOf))
                .collect(toSet());
    }

    boolean uses(StoredBox other) {
        return box != null && box.key().equals(other.key());
    }

    void describe(MethodRequest given, @Nullable StoredBox itsBox) {
        carrier = given.carrier();
        buy = requireNonNullElse(given.buy(), BuyAt.ON_ARRIVAL);
        rule = given.rule();
        services = tidy(given.services());
        collectingServices = tidy(given.collectingServices());
        maxPrice = given.maxPrice() == null ? null : given.maxPrice().amount();
        currency = given.maxPrice() == null ? null : given.maxPrice().currency();
        box = itsBox;
        aliases = tidy(given.aliases());
        isDefault = given.isDefault();
    }

    void addAlias(String alias) {
        aliases = tidy(Stream.concat(Stream.of(aliases), Stream.of(alias)).toList());
    }

    void stopBeingTheDefault() {
        countEdit();
        isDefault = false;
    }

    Method method(Box standard) {
        return new Method(
                name,
                carrier,
                buy,
                rule,
                List.of(services),
                List.of(collectingServices),
                highestPrice(),
                box == null ? standard : box.box());
    }

    MethodView view() {
        return new MethodView(
                name,
                carrier,
                buy,
                rule,
                List.of(services),
                List.of(collectingServices),
                highestPrice(),
                box == null ? null : box.name(),
                List.of(aliases),
                isDefault,
                version());
    }

    private @Nullable Money highestPrice() {
        return maxPrice == null || currency == null ? null : new Money(maxPrice, currency);
    }

    private static String[] tidy(@Nullable List<String> names) {
        Map<String, String> distinct = new LinkedHashMap<>();
        requireNonNullElse(names, List.<String>of())
                .forEach(name -> distinct.putIfAbsent(Names.keyOf(name), name.strip()));
        return distinct.values().toArray(String[]::new);
    }
}
