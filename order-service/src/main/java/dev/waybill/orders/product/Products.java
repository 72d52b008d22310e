package dev.waybill.orders.product;

import org.springframework.data.repository.ListCrudRepository;

interface Products extends ListCrudRepository<ProductDetails, String> {}
