package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.ShipFrom;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "ship_from")
class StoredShipFrom extends Edited {

    @Id
    @SuppressWarnings({"unused", "FieldCanBeFinal"})
    private boolean onlyRow = true;

    private String name = "";
    private String street1 = "";
    private @Nullable String street2;
    private String city = "";
    private @Nullable String region;
    private @Nullable String postcode;
    private String country = "";
    private @Nullable String phone;
    private @Nullable String customsSigner;

    protected StoredShipFrom() {}

    void describe(ShipFrom given) {
        name = given.name();
        street1 = given.street1();
        street2 = given.street2();
        city = given.city();
        region = given.region();
        postcode = given.postcode();
        country = given.country();
        phone = given.phone();
        customsSigner = given.customsSigner();
    }

    ShipFrom address() {
        return new ShipFrom(name, street1, street2, city, region, postcode, country, phone, customsSigner);
    }
}
