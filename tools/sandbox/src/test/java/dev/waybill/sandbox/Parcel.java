package dev.waybill.sandbox;

import dev.waybill.sandbox.http.Json;
import tools.jackson.databind.node.ObjectNode;

/** A request for a shipment within the US, to be changed one field at a time. */
final class Parcel {

    private final ObjectNode shipment = (ObjectNode) Json.MAPPER.readTree("""
            {"reference": "order-1",
             "to_address": {"name": "Ada Example", "street1": "1 Main St", "city": "Portland", "state": "ME", "zip": "04101", "verify": true},
             "from_address": {"name": "The Shop", "street1": "2 Dock St", "city": "Boston", "state": "MA", "zip": "02110", "phone": "2025550100"},
             "parcel": {"weight": 12.5, "length": 8, "width": 6, "height": 4}}
            """);

    /** Takes a path such as {@code /parcel/weight}. */
    Parcel with(String pointer, Object value) {
        int slash = pointer.lastIndexOf('/');
        shipment.withObject(pointer.substring(0, slash)).putPOJO(pointer.substring(slash + 1), value);
        return this;
    }

    Parcel to(String country) {
        return with("/to_address/country", country);
    }

    Parcel on(String street) {
        return with("/to_address/street1", street);
    }

    Parcel declared() {
        shipment.set("customs_info", Json.MAPPER.readTree("""
                {"eel_pfc": "NOEEI 30.37(a)", "customs_certify": true, "customs_signer": "Grace Example",
                 "contents_type": "merchandise", "restriction_type": "none", "non_delivery_option": "return",
                 "customs_items": [{"description": "Mug", "quantity": 2, "weight": 10, "value": 25.5,
                                    "hs_tariff_number": "691200", "origin_country": "PT"}]}
                """));
        return this;
    }

    Client.Answer ratedBy(Client client) {
        return client.call(
                "POST",
                "/v2/shipments",
                Json.MAPPER.writeValueAsString(Json.object().set("shipment", shipment)));
    }

    Client.Answer boughtBy(Client client) {
        return client.buy(ratedBy(client));
    }
}
