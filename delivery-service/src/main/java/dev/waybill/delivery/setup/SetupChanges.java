package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.servicekit.audit.Changes;
import org.jspecify.annotations.Nullable;

/** What an edit of the setup did, for the audit log. */
final class SetupChanges {

    private SetupChanges() {}

    static Changes<?> ofBox(@Nullable BoxView before, @Nullable BoxView after) {
        return Changes.between(before, after)
                .of("Size", box -> "%s × %s × %s cm".formatted(box.lengthCm(), box.widthCm(), box.heightCm()))
                .of("Weight", box -> box.grams() + " g");
    }

    static Changes<?> ofMethod(@Nullable MethodView before, @Nullable MethodView after) {
        return Changes.between(before, after)
                .of("Carrier", method -> method.carrier() == CarrierKind.EASYPOST ? "EasyPost" : "Own fleet")
                .of("Label is bought", MethodView::buy)
                .of("Rate", MethodView::rule)
                .of("Services", MethodView::services)
                .of("Services that collect money", MethodView::collectingServices)
                .of(
                        "Highest price",
                        method -> method.maxPrice() == null
                                ? null
                                : method.maxPrice().text())
                .of("Box", MethodView::box)
                .of("Other names", MethodView::aliases)
                .of("Default", MethodView::isDefault);
    }

    static Changes<?> ofShipFrom(@Nullable ShipFrom before, ShipFrom after) {
        return Changes.between(before, after)
                .of("Name", ShipFrom::name)
                .of("Street", ShipFrom::street1)
                .of("Street, second line", ShipFrom::street2)
                .of("City", ShipFrom::city)
                .of("Region", ShipFrom::region)
                .of("Postcode", ShipFrom::postcode)
                .of("Country", ShipFrom::country)
                .of("Phone", ShipFrom::phone)
                .of("Signs customs papers", ShipFrom::customsSigner);
    }
}
