#pragma once

#include "core/base/JsonFwd.h"

#include <QString>

#include <nlohmann/json.hpp>

/// Lets a QString go into and come out of Json like any other value.
template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(countersign::Json &json, const QString &text) { json = text.toStdString(); }
    static void from_json(const countersign::Json &json, QString &text)
    {
        text = QString::fromStdString(json.get_ref<const std::string &>());
    }
};
