package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.BoxRequest;
import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.method.Names;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "boxes")
class StoredBox extends Edited {

    @Id
    private String key = "";

    private String name = "";
    private double lengthCm;
    private double widthCm;
    private double heightCm;
    private int grams;

    protected StoredBox() {}

    StoredBox(String name) {
        this.key = Names.keyOf(name);
        this.name = name;
    }

    String key() {
        return key;
    }

    String name() {
        return name;
    }

    void describe(BoxRequest given) {
        lengthCm = given.lengthCm();
        widthCm = given.widthCm();
        heightCm = given.heightCm();
        grams = given.grams();
    }

    Box box() {
        return new Box(name, lengthCm, widthCm, heightCm, grams);
    }

    BoxView view() {
        return new BoxView(name, lengthCm, widthCm, heightCm, grams, version());
    }
}
