package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.method.Account;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.shipment.DeliverySettings;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.stereotype.Component;

/** What the settings say, which holds until a person edits it. */
@Component
public final class Defaults {

    private final Method method;
    private final @Nullable ShipFrom shipFrom;
    private final Account account;

    public Defaults(DeliverySettings delivery, EasyPostSettings easyPost) {
        EasyPostSettings.Parcel box = easyPost.parcel();
        DeliverySettings.ShipFrom from = delivery.shipFrom();
        this.method = Method.plain(
                delivery.carrier(), new Box(null, box.lengthCm(), box.widthCm(), box.heightCm(), box.packagingGrams()));
        this.shipFrom = from == null
                ? null
                : new ShipFrom(
                        from.name(),
                        from.street1(),
                        from.street2(),
                        from.city(),
                        from.region(),
                        from.postcode(),
                        from.country(),
                        from.phone(),
                        null);
        this.account = new Account(easyPost.apiKey().strip(), easyPost.webhookSecret(), null);
        if (method.carrier() == CarrierKind.EASYPOST && !account.hasKey()) {
            throw new InvalidConfigurationPropertyValueException(
                    "waybill.easypost.api-key", null, "It is required when waybill.carrier is easypost.");
        }
        if (method.carrier() == CarrierKind.EASYPOST && from == null) {
            throw new InvalidConfigurationPropertyValueException(
                    "waybill.ship-from", null, "EasyPost needs the address that parcels leave from.");
        }
    }

    public Method method() {
        return method;
    }

    public @Nullable ShipFrom shipFrom() {
        return shipFrom;
    }

    Account account() {
        return account;
    }
}
